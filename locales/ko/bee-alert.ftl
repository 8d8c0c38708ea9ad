bee-alert-name = Bee Alert
bee-alert-blurb = Bee Alert는 기억력 게임입니다.
bee-alert-keys = 기억력 게임에서 R은 준비이고, 숫자로 벌집을 고릅니다.
statistics-bees = 벌을 찾은 비율은 { $percent }퍼센트입니다.
bee-alert-custom = 가장 최근에 꿀을 먹은 사람이 먼저 하는 것이 관례입니다.

bee-alert-rules-goal = 색이 다른 벌 여섯 마리가 번호가 붙은 벌집 여섯 개 밑에 숨습니다. 어디 있는지 기억하세요. 벌집 네 개를 먼저 모으면 이깁니다.
bee-alert-rules-turn = 카드는 대부분 색을 하나 정해 주고, 아무 벌집이나 하나 열어 봅니다. 그 벌을 찾으면 남의 벌집이라도 내 것이 됩니다. 이미 내 것이었다면 한 번 더 합니다.
bee-alert-rules-more = 벌집 카드가 나오면 가운데에서 하나를 받고, 가운데가 비었으면 남에게서 가져옵니다. 곰이 나오면 하나를 돌려놓습니다.
bee-alert-rules-end = 그 전에 카드 서른여섯 장이 다 떨어지면, 벌집이 가장 많은 사람이 이깁니다.

## 선택 규칙

rule-cards = 카드는 벌 { $n1 }장, 벌집 { $n2 }장, 곰 { $n3 }장입니다.
rule-cards-ask = 카드는 보통 벌 24장, 벌집 6장, 곰 6장입니다. 구성을 바꿀까요?
    .prompt = 카드를 바꿀까요?
rule-cards-part = { $part ->
    [1] 벌 카드는 몇 장?
   *[2] 벌집 카드는 몇 장?
}
rule-cards-limits = 24,6,6처럼 벌이 6의 배수이고 합이 36인 벌, 벌집, 곰 카드의 수
rule-hives = 벌집이 움직입니다. 놓인 자리로만 구별합니다.
rule-hives-ask = 더 어렵게, 실제 탁자에서처럼 벌집이 움직이면 번호를 잃게 할 수 있습니다. 움직이는 벌집으로 할까요?
    .prompt = 움직이는 벌집?
rule-history = 언제든 벌의 색을 물어볼 수 있습니다.
rule-history-ask = 기억을 돕도록, 물어보면 언제든 벌의 색을 알려 드릴 수 있습니다. 허용할까요?
    .prompt = 기억 도움을 허용할까요?

## 색

colour = { $colour ->
    [red] 빨간색
    [orange] 주황색
    [yellow] 노란색
    [green] 초록색
    [blue] 파란색
   *[purple] 보라색
}
wanted-colour = { $wanted ->
    [red] 빨간색
    [orange] 주황색
    [yellow] 노란색
    [green] 초록색
    [blue] 파란색
   *[purple] 보라색
}
from-source = { $source ->
    [middle] 가운데에서
    [you] 참가자 님에게서
   *[player] { $owner } 님에게서
}

## 진행. 벌집의 이름은 언제나 "벌집"으로 끝납니다.

bee-under-hive = { $hive }, { colour }.
    .short = { $n }{ colour-cell }
    .little = { colour } 벌은 { $hive }에 있어요.
bee-shown = 벌 여섯 마리입니다.
bee-covered = 벌집을 덮었습니다.
bee-cards-to-go = 카드가 { counted } 장 남았습니다.
bee-last-card = 마지막 카드입니다!
bee-found = { $hive }, { colour }!
bee-missed = { $hive }, { colour }. 아쉽네요.
    .alt1 = { $hive }, { colour }. 이번에는 아닙니다.
    .alt2 = { $hive }은 { wanted-colour }이 아니라 { colour }입니다.
    .brief = { $hive }, { colour }.
    .little = { $hive }에는 { colour } 벌이 있네요. 잘 골라 봤어요!
bee-other-found = { seat-in-list }이 { $hive }에서 { colour }을 찾았습니다.
    .alt1 = { seat-in-list }이 { $hive }을 엽니다. 찾던 { colour }입니다!
    .brief = { seat-in-list }, { $hive }, { colour }!
    .aside = { seat-in-list }이 { $hive }에서 { colour }을 찾았습니다.
bee-other-missed = { seat-in-list }이 { wanted-colour }을 찾지만, { $hive }은 { colour }입니다.
    .alt1 = { seat-in-list }이 { $hive }을 엽니다. { colour }, 틀렸습니다.
    .brief = { seat-in-list } 실패. { $hive }, { colour }.
    .aside = { seat-in-list } 실패, { $hive }은 { colour }입니다.
bee-lifted = { seat-in-list }이 { $hive }을 열었고, { $found ->
    [yes] 벌을 찾았습니다.
   *[no] 틀렸습니다.
}
bee-won-hive = { $name } 님이 { from-source } 가져갑니다. 이제 { counted } 개입니다.
    .alt1 = 잘 기억했네요. { from-source } 가져와서, { $name } 님은 { counted } 개입니다.
    .brief = 이제 { counted } 개.
    .aside = { seat-in-list }이 { from-source } 가져가서, 이제 { counted } 개입니다.
bee-another-turn = 이미 { seat-in-list }의 벌집이라 한 번 더 합니다.
    .brief = 한 번 더.
bee-chose-for-hive = { $hive }을 { from-source } 가져옵니다. 이제 { counted } 개입니다.
    .brief = 이제 { counted } 개.
bee-chose-for-bear = { $hive }을 돌려놓습니다. { $count ->
    [0] 이제 벌집이 없습니다.
   *[other] { counted } 개 남았습니다.
}
    .brief = 이제 { counted } 개.
bee-drew-hive = { seat-in-list }이 벌집 카드를 뽑아 { $hive }을 { from-source } 가져갑니다. 이제 { counted } 개입니다.
    .brief = 벌집 카드. { seat-in-list }, { $hive } 획득.
    .aside = 벌집 카드: { seat-in-list }이 { $hive }을 { from-source } 가져가서, 이제 { counted } 개입니다.
bee-drew-bear = { seat-in-list }이 곰을 뽑아 { $hive }을 돌려놓습니다.
    .alt1 = 곰이 { seat-in-list }을 찾아왔습니다! { $hive }이 가운데로 돌아갑니다.
    .brief = 곰. { seat-in-list }, { $hive } 반납.
    .aside = 곰: { seat-in-list }이 { $hive }을 돌려놓아, { $count ->
        [0] 벌집이 없습니다.
       *[other] 이제 { counted } 개입니다.
    }
bee-bear-finds-nothing = { seat-in-list }이 곰을 뽑았지만, 잃을 벌집이 없습니다.
    .brief = { seat-in-list }, 곰. 손해 없음.
bee-win = { seat-in-list }이 이겼습니다!
bee-win-on-cards = 카드가 다 떨어졌습니다. { seat-in-list }이 벌집 { counted } 개로 이겼습니다!
bee-draw = 카드가 다 떨어졌습니다. { $names }이 벌집 { counted } 개씩으로 비겼습니다.

## 테이블

bee-score = { seat-in-list }은 { $count ->
    [0] 벌집이 없습니다.
   *[other] 벌집이 { counted } 개입니다.
}
bee-row = { seat-in-list }의 벌집은 { $hives }번입니다.
bee-middle = { $count ->
    [0] 가운데는 비었습니다.
    [6] 벌집 여섯 개가 모두 가운데에 있습니다.
   *[other] 가운데에는 { $hives }번이 있습니다.
}
bee-cards-left = { $count ->
    [0] 남은 카드가 없습니다.
   *[other] 카드가 { counted } 장 남았습니다.
}

## 질문

bee-ask-ready = { to-name } 준비되셨나요?
    .full = { to-name } 다시 들으려면 벌집 번호를 말하고, 다 외웠으면 준비라고 하세요.
    .prompt = { to-name } 준비?
    .again = 다 외웠으면 준비라고 하세요.
    .example = 하나만 들으려면 삼 번, 모두 들으려면 다시, 다 외웠으면 준비라고 하세요.
    .help = 어느 벌집에 어느 벌이 있는지 천천히 외우세요. 하나만 들으려면 삼 번, 모두 들으려면 다시라고 하세요. 그다음 준비, 또는 모두 준비라고 하세요.
    .short = { to-name } 준비?
    .keys = { to-name } 숫자는 그 벌집을 다시 알려 주고, 스페이스는 벌집을 덮습니다.
bee-ask-lift = { to-name } { colour }을 찾으세요.
    .alt1 = { to-name } { colour }은 어디 있을까요?
    .brief = { to-name } { colour }.
    .full = { to-name } { colour } 벌을 찾으세요. 어느 벌집인가요?
    .prompt = { to-name } { colour }. { $little ->
        [yes] { $digits }?
       *[no] 벌집?
    }
    .again = { colour }은 어느 벌집에 있나요?
    .example = { $hive }처럼 말하세요. { colour } 벌은 어디 있나요?
    .help = { colour } 벌이 있을 것 같은 벌집을 여세요. { $moving ->
        [yes] 가운데 삼 번, 내 두 번째 벌집, 이 번 참가자 첫 번째 벌집처럼 말하세요.
       *[no] 삼 번 벌집, 또는 셋이라고만 해도 됩니다.
    } 누가 무엇을 가졌는지는 벌집 어디라고 물어보세요.
    .short = { to-name } { colour-cell }?
    .little = { to-name } { colour } 벌을 찾아봐요. { $choices } 중에 숨어 있어요. 어디일까요?
bee-ask-take = { to-name } 벌집 카드입니다! { $choices }, 어느 것을 가져올까요?
    .brief = { to-name } 벌집 카드. 어느 것?
    .prompt = { to-name } 갖기 { $digits }?
    .again = { $choices }, 무엇을 고르시겠어요?
    .example = { $hive }처럼 말하세요. 어느 벌집인가요?
    .help = 가운데에서 벌집 하나를 열어 보지 않고 가져옵니다. { $hive }처럼 말하세요.
    .short = { to-name } 갖기?
bee-ask-steal = { to-name } 벌집 카드인데 가운데가 비었습니다. { $choices }, 어느 것을 빼앗을까요?
    .brief = { to-name } 벌집 카드. 무엇을 빼앗을까요?
    .prompt = { to-name } { $digits }?
    .again = { $choices }, 무엇을 고르시겠어요?
    .example = { $hive }처럼 말하세요. 어느 벌집인가요?
    .help = 다른 사람의 벌집 하나를 가져옵니다. { $hive }처럼 말하세요.
    .short = { to-name } 뺏기?
bee-ask-return = { to-name } 곰입니다! { $choices }, 어느 것을 돌려놓을까요?
    .brief = { to-name } 곰. 무엇을 돌려놓을까요?
    .prompt = { to-name } 곰. 반납 { $digits }?
    .again = { $choices }, 무엇을 내놓으시겠어요?
    .example = { $hive }처럼 말하세요. 어느 벌집인가요?
    .help = 곰이 나오면 내 벌집 하나가 가운데로 돌아갑니다. { $hive }처럼 말하세요.
    .short = { to-name } 곰?
bee-check-ready = 벌집을 덮을까요?
    .button = 준비 완료
bee-check-lift = { $hive }인가요?
bee-check-take = { $hive }을 가져올까요?
bee-check-return = { $hive }을 돌려놓을까요?

## 안 되는 경우

bee-no-such-hive = { $n }번 벌집은 없습니다. 1번부터 6번까지입니다.
    .alt1 = 벌집은 1번부터 6번까지라서 { $n }번은 안 됩니다.
bee-still-memorising = 아직 시작 전이라 벌이 보입니다.
bee-no-peeking = 엿보기는 안 됩니다! 벌집은 덮여 있습니다.
bee-not-by-colour = 좋은 시도지만, 그러면 벌이 어디 있는지 드러납니다! 벌집 번호를 말해 주세요.
bee-why-missed = { $you ->
    [yes] 방금
   *[no] { $name } 님이
} 연 벌통에 카드의 벌이 없어서 아무것도 움직이지 않았습니다.
bee-why-own = 카드의 벌이 { $you ->
    [yes] 자기
   *[no] { $name } 님의
} 벌통에 있어서 한 번 더 합니다.
bee-why-moved-for-bee = { $you ->
    [yes] 방금
   *[no] { $name } 님이
} 카드의 벌을 찾았습니다. 벌을 찾은 사람이 그 벌통을 가져갑니다.
bee-why-moved-for-hive = { $you ->
    [yes] 방금
   *[no] { $name } 님이
} 벌통 카드를 뽑았습니다. 그러면 가운데에서, 가운데가 비었으면 다른 사람에게서 벌통을 가져옵니다.
bee-why-moved-for-bear = { $you ->
    [yes] 방금
   *[no] { $name } 님이
} 곰을 뽑았습니다. 곰은 가진 벌통이 있으면 하나를 가운데로 돌려보냅니다.
bee-not-your-hive = { $hive }은 내 것이 아니라서 돌려놓을 수 없습니다.
bee-already-yours = { $hive }은 이미 가지고 있습니다.
bee-middle-first = { $hive }은 다른 사람 것입니다. 가운데가 비었을 때만 빼앗을 수 있습니다.
bee-card-means-lift = 벌 카드로는 벌집을 열어 봅니다.
bee-card-means-take = 벌집 카드로는 열지 않고 가져옵니다.
bee-card-means-return = 곰이 나오면 벌집을 돌려놓습니다.
bee-empty-place = 가운데 { $n }번 자리는 비었습니다.

## 벌집의 이름

hive-numbered = { $n }번 벌집
hive-in-middle = 가운데 { $n }번 벌집
nth = { $n ->
    [1] 첫 번째
    [2] 두 번째
    [3] 세 번째
   *[4] 네 번째
}
hive-in-row = { seat-in-list }의 { nth } 벌집
hive-as-said = { $mine ->
    [yes] 내 { nth } 벌집
   *[no] { $number }번 참가자 { nth } 벌집
}
bee-moved-for-bee = 이제 { $place }입니다.
bee-moved-for-hive = 벌집 카드입니다. { $hive }이 { $place }이 됩니다.
bee-moved-for-bear = 곰입니다. { $hive }이 { $place }이 됩니다.

## 조언

bee-hint = { seat-in-list }이 힌트를 씁니다. { $choices } 중 하나입니다.
bee-odds = 그냥 찍으면 여섯 번에 한 번 맞습니다. 힌트를 쓰면 더 낫습니다.
bee-advice-ready = 색과 번호를 함께 떠올리세요. 빨간 1, 파란 2처럼요.
bee-advice-take = 색을 기억하는 벌집을 가져오세요. 그 색 카드가 많이 나왔으면 더 좋습니다.
bee-advice-return = 색을 기억하는 벌집을 돌려놓으세요. 그래야 다시 찾아올 수 있습니다.

## 점자 줄과 그림

line-middle = 가운데
board-hives = 벌집
board-hive = 벌집 { $n }
board-no-hive = { $n }번 자리, 비어 있음
board-card = 카드: { $face }
picture-middle = 가운데
picture-card = 카드
picture-bee = { $n } { colour }
picture-card-face = { $colour ->
    [hive] 벌집
    [bear] 곰
   *[other] { colour }
}
picture-cards-left = { $count }장 남음

## 연습

bee-lesson-ready = 외웠으면 준비라고 하세요.
    .intro = 벌 두 마리로만 연습합니다. 1번 벌집은 빨간색, 2번 벌집은 파란색입니다.
    .right = 벌집을 덮어서 벌이 숨었습니다.
    .wrong = 아직 아닙니다.
    .keys = 외웠으면 스페이스를 누르세요.
bee-lesson-lift = 벌집 번호를 말하세요. 파란색은 어디 있나요?
    .intro = 차례마다 제가 카드를 뽑아 드립니다. 이번에는 파란색입니다.
    .right = 2번 벌집, 파란색! 이제 내 벌집입니다. 네 개를 모으면 이깁니다.
    .wrong = 파란색이 아닙니다. 파란색은 2번 벌집에 있었습니다.
    .keys = 벌집 숫자를 누르세요. 파란색은 어디 있나요?
bee-lesson-steal = 수만 말해도 됩니다. 빨간색은 어디 있나요?
    .intro = 빨간 벌집은 제가 가져갔지만, 남의 벌집도 열 수 있습니다. 이번 카드는 빨간색입니다.
    .right = 1번 벌집, 빨간색! 제게서 가져가셨네요.
    .wrong = 빨간색이 아닙니다. 빨간색은 1번 벌집에 있었습니다.
bee-lesson-bear = 일 번 반납이라고 하세요.
    .intro = 벌집을 그냥 주는 카드도 있습니다. 그런데 이번에는 곰이라서 하나를 돌려놓아야 합니다.
    .right = 가운데로 돌아갔으니 색을 기억해 두세요.
    .wrong = 가진 벌집은 1번과 2번뿐입니다.
    .keys = 숫자로 돌려놓으세요. 1번, 2번?

## 아이의 질문에 한 문장으로 답합니다

bee-alert-goal = 벌집 네 개를 먼저 모으는 사람이 이깁니다.
bee-alert-explain-bear = 곰이 나오면 가진 벌집 하나를 가운데에 돌려놓습니다.
bee-alert-explain-hive-card = 벌집 카드가 나오면 열어 보지 않고 벌집 하나를 그냥 받습니다.
bee-alert-explain-bee-card = 벌 카드가 나오면 그 색깔의 벌을 찾고, 맞히면 그 벌집을 가집니다.
bee-hives-held = 벌집 { counted } 개
bee-no-card-yet = 카드는 아직 없으니, 먼저 벌이 어디 있는지 외우세요.
bee-looking-for = 찾을 벌은 { colour }입니다.
bee-holds = { $hive }은 { seat-in-list }이 가지고 있습니다.
bee-nobody-holds = { $hive }은 주인 없이 가운데에 있습니다.

## 점자 줄의 결과. !는 찾았다는 뜻입니다.

colour-cell = { $colour ->
    [red] 빨
    [orange] 주
    [yellow] 노
    [green] 초
    [blue] 파
   *[purple] 보
}
found-cell = { $found ->
    [yes] !
   *[no] {""}
}
bee-gist-bee = { $n } { colour }{ found-cell }
    .short = { $n }{ colour-cell }{ found-cell }
gains-cell = { $gains ->
    [yes] +
   *[no] -
}
bee-gist-hive = { gist-name } { gains-cell }{ $n }
    .short = { gains-cell }{ $n }
bee-gist-moved = { $was }에서 { $now }
    .short = { $was }={ $now }

## 다시 보기와 극적인 순간

bee-one-more-look = 다음 수를 두기 전에 벌을 다시 들으려면 한 번 더 보기라고 하세요.
bee-looking-again = 모두에게 한 번 더 보여 드립니다.
bee-match-point = { seat-in-list }, 하나만 더 모으면 이깁니다!
    .alt1 = { seat-in-list }의 매치 포인트입니다!
bee-comeback = { seat-in-list }이 역전했습니다!
bee-steal-returned = { seat-in-list }이 { $other_you ->
    [yes] 참가자
   *[no] { $other }
} 님에게 되갚아 주었습니다!
bee-streak = { seat-in-list }, { counted } 번 연속으로 찾았습니다!
bee-recap = { seat-in-list }은 { $count }번 열어서 { $found }번 찾았습니다.
bee-recap-comeback = { seat-in-list }은 한때 { counted } 개나 뒤져 있었습니다.
