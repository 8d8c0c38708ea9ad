# 핵심: Bee Alert 한 판에 필요한 모든 말.
# 모델이 쓴 번역이며, 원어민의 검토를 거치지 않았습니다.
# 이름 뒤에는 항상 "님"을 붙입니다. 그래서 어떤 이름이 와도 조사가 맞습니다.

## 작은 말

number = { $n }
list-and = { $before }, { $after }
list-or = { $before } 또는 { $after }
list-comma = { $before }, { $after }
seat-unnamed = { $number }번
seat-in-list = { $you ->
    [yes] 참가자 님
   *[no] { $name } 님
}
to-name = { $you ->
    [yes] {""}
   *[no] { $name } 님,
}
seat-numbered = { $number }번 { $name }

## 자리 정하기

ask-game = { $games }?
    .full = { $described } 어느 것을 할까요?
    .prompt = { $games }?
    .again = { $games }, 어느 게임인가요?
    .example = 기억력 게임 또는 주사위 게임이라고 하세요. 어느 것인가요?
    .help = { $described } 기억력 게임 또는 주사위 게임이라고 하세요.
    .keys = { $described } 순서대로 숫자로 고르세요. 어느 것을 할까요?
    .short = 1 { $example }?
check-game = { $game } 게임인가요?
    .button = { $game }
game-chosen = { $game } 게임으로 합니다.
ask-people = 누가 하나요?
    .prompt = 누구? 또는 몇 명?
    .again = 사람이 모두 몇 명인가요?
    .example = 두 명처럼, 한 명부터 { $high }명까지 말하세요. 몇 명인가요?
    .help = 한 명부터 { $high }명까지 인원을 말하세요. 이름을 차례로 알려 주셔도 됩니다.
    .short = 몇 명?
    .full = 이름을 말하거나, 몇 명인지 말하세요. 누가 하나요?
    .lead = { "" }
check-people = { counted } 명인가요?
    .button = { $count }명
ask-bots = { $people ->
    [1] 컴퓨터 몇 명과 겨룰까요? { $low }명부터 { $high }명까지 됩니다.
   *[other] { $high ->
        [1] 컴퓨터 한 명도 같이 할까요?
       *[other] 컴퓨터는 몇 명 넣을까요? 없어도 되고, { $high }명까지 됩니다.
    }
}
    .prompt = 컴퓨터 몇 명, { $low }부터 { $high }?
    .again = 컴퓨터는 몇 명으로 할까요?
    .example = 한 명처럼 수를 말하세요. 컴퓨터는 몇 명인가요?
    .help = 컴퓨터도 한 자리를 맡을 수 있습니다. { $low }명부터 { $high }명까지 말하세요.
    .short = 봇 { $low }-{ $high }?
    .full = { $people ->
        [1] 컴퓨터 몇 명과 겨룰까요? { $low }명부터 { $high }명까지입니다.
       *[other] { $high ->
            [1] 컴퓨터 한 명도 같이 할까요?
           *[other] 이대로 하려면 시작이라고 하세요. 아니면 컴퓨터를 { $high }명까지 몇 명 넣을까요?
        }
    }
check-bots = { $count ->
    [0] 컴퓨터 없이 할까요?
   *[other] 컴퓨터 { counted } 명인가요?
}
    .button = 컴퓨터 { $count }명
ask-first = { $choices }, 누가 먼저 할까요?
    .full = { $custom } { $choices }, 누가 먼저 할까요?
    .prompt = 누가 먼저, 1부터 { $count }?
    .again = 몇 번 참가자가 먼저 하나요?
    .example = 이름을 말하거나, 이 번 참가자처럼 말하세요. 누가 먼저 할까요?
    .help = 이름을 말하거나, 1번부터 { $count }번까지 참가자 번호를 말하세요.
    .lead = { $custom } { $seats }.
    .short = 먼저 1-{ $count }?
check-first = { seat-in-list }이 먼저 할까요?
    .button = { $name }
ask-name = { $number }번 참가자 님, 이름이 무엇인가요?
    .full = 말하거나 입력하세요. 통과도 됩니다. { $number }번 참가자 님, 이름이 무엇인가요?
    .prompt = { $number }번 참가자 이름?
    .again = { $number }번 참가자 님을 어떻게 부를까요?
    .example = 제가 자꾸 잘못 들으면 알파벳이라고 하세요. 통과도 됩니다. 이름이 무엇인가요?
    .help = 어떤 이름이든 말하거나 입력하세요. 영문으로 한 글자씩 부르려면 알파벳, 이름 없이 하려면 통과라고 하세요.
check-party = { $names }, 이렇게 맞나요?
party-is = { $names }, 이렇게 함께해요.
hello-name = { $name } 님, 반갑습니다.
table-summary = { $players }의 { $game } 게임입니다.
seat-begins = { seat-in-list }이 먼저 합니다.
ask-start = 시작할까요?
    .full = 바꾸려면 규칙 변경, 이름, 또는 순서라고 하세요. 시작할까요?
    .prompt = 시작? 네, 아니요?
    .again = 준비되셨나요?
    .example = 시작하려면 네, 바꾸려면 규칙 변경이라고 하세요. 시작할까요?
    .help = 규칙 변경, 이름, 순서, 쉬운 상대, 어려운 상대, 또는 이 번 참가자 영어라고 하세요. 인원을 바꾸려면 뒤로라고 하세요.
check-start = 게임을 시작할까요?
    .button = 게임 시작

## Bee Alert

# 단위 앞에 오는 수.
counted = { $count ->
    [1] 한
    [2] 두
    [3] 세
    [4] 네
    [5] 다섯
    [6] 여섯
    [7] 일곱
    [8] 여덟
    [9] 아홉
    [10] 열
    [11] 열한
    [12] 열두
    [13] 열세
    [14] 열네
   *[other] { $count }
}
# Same as English
bee-alert-name = Bee Alert
bee-alert-blurb = Bee Alert는 기억력 게임입니다.
bee-alert-custom = 가장 최근에 꿀을 먹은 사람이 먼저 하는 것이 관례입니다.
bee-alert-rules-goal = 색이 다른 벌 여섯 마리가 번호가 붙은 벌집 여섯 개 밑에 숨습니다. 어디 있는지 기억하세요. 벌집 네 개를 먼저 모으면 이깁니다.
bee-alert-rules-turn = 카드는 대부분 색을 하나 정해 주고, 아무 벌집이나 하나 열어 봅니다. 그 벌을 찾으면 남의 벌집이라도 내 것이 됩니다. 이미 내 것이었다면 한 번 더 합니다.
bee-alert-rules-more = 벌집 카드가 나오면 가운데에서 하나를 받고, 가운데가 비었으면 남에게서 가져옵니다. 곰이 나오면 하나를 돌려놓습니다.
bee-alert-rules-end = 그 전에 카드 서른여섯 장이 다 떨어지면, 벌집이 가장 많은 사람이 이깁니다.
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
bee-ask-ready = { to-name } 준비되셨나요?
    .full = { to-name } 다시 들으려면 벌집 번호를 말하고, 다 외웠으면 준비라고 하세요.
    .prompt = { to-name } 준비?
    .again = 다 외웠으면 준비라고 하세요.
    .example = 하나만 들으려면 삼 번, 모두 들으려면 다시, 다 외웠으면 준비라고 하세요.
    .help = 어느 벌집에 어느 벌이 있는지 외우세요. 또 들으려면 다시, 다 외웠으면 준비라고 하세요.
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
bee-no-such-hive = { $n }번 벌집은 없습니다. 1번부터 6번까지입니다.
    .alt1 = 벌집은 1번부터 6번까지라서 { $n }번은 안 됩니다.
hive-numbered = { $n }번 벌집
picture-middle = 가운데
picture-card = 카드
picture-bee = { $n } { colour }
picture-card-face = { $colour ->
    [hive] 벌집
    [bear] 곰
   *[other] { colour }
}
picture-cards-left = { $count }장 남음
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
colour-cell = { $colour ->
    [red] 빨
    [orange] 주
    [yellow] 노
    [green] 초
    [blue] 파
   *[purple] 보
}
bee-match-point = { seat-in-list }, 하나만 더 모으면 이깁니다!
    .alt1 = { seat-in-list }의 매치 포인트입니다!
bee-comeback = { seat-in-list }이 역전했습니다!
bee-steal-returned = { seat-in-list }이 { $other_you ->
    [yes] 참가자
   *[no] { $other }
} 님에게 되갚아 주었습니다!
bee-streak = { seat-in-list }, { counted } 번 연속으로 찾았습니다!
bee-recap = { seat-in-list }은 { $count }번 열어서 { $found }번 찾았습니다.
bee-found-and-taken = { $name } 님이 { colour } 벌이 있는 { $hive }을 가져갑니다.
bee-recap-comeback = { seat-in-list }은 한때 { counted } 개나 뒤져 있었습니다.

## 게임 앞뒤

welcome = voicegame에 오신 것을 환영합니다.
goodbye = 함께해 주셔서 고맙습니다. 안녕히 가세요!
saved-for-later = 다음에 이어서 할 수 있게 저장했습니다.
unfinished-game = { $players }의 { $game } 게임이 아직 끝나지 않았습니다.
resumed = { $players }의 { $game } 게임을 이어서 합니다.
ask-resume = 이어서 할까요?
    .prompt = 이어서 할까요? 네, 아니요?
    .again = 그 게임을 마저 할까요?
    .example = 이어서 하려면 네, 새로 하려면 아니요라고 하세요. 이어서 할까요?
    .help = 이어서 하려면 네라고 하세요. 아니요라고 하면 새 게임을 하고, 전 게임은 저장된 채 남습니다.
    .short = 계속?
ask-rematch = 한 판 더 할까요?
    .full = 게임이나 참가자를 바꾸려면 새 게임이라고 하세요. 그대로 한 판 더 할까요?
    .prompt = 한 판 더? 네, 아니요?
    .again = 다시 겨뤄 볼까요?
    .example = 네, 아니요, 또는 새 게임이라고 하세요. 한 판 더 할까요?
    .help = 한 판 더 하려면 네, 새로 고르려면 새 게임, 끝내려면 아니요라고 하세요.
    .short = 또?
check-rematch = 한 판 더요?
    .button = 한 판 더
check-quit = 프로그램을 끝낼까요?
whose-turn = { seat-in-list } 차례입니다.
not-your-turn = 지금은 차례가 아닙니다.
move-taken-back = { $you ->
    [yes] 방금 둔 수를 물렀습니다.
   *[no] { $name } 님의 수를 물렀습니다.
}
move-replaced = { $you ->
    [yes] 죄송합니다. 방금 수는 무를게요.
   *[no] { $name } 님, 죄송합니다. 방금 수는 무를게요.
}
tip-take-back = 제가 잘못 알아들으면 실행 취소라고 하거나, 뭐라고 했는지 알려 주세요.
    .keys = 잘못 둔 수는 U를 눌러 무를 수 있습니다.
help-anytime = 언제든 이렇게 말할 수 있습니다: { $commands }. 더 알고 싶으면 메뉴라고 하세요.
    .keys = 언제든 슬래시를 누르고 이렇게 입력할 수 있습니다: { $commands }. 더 알고 싶으면 M을 누르세요.
paused = 잠시 멈춥니다. 준비되면 계속이라고 하세요.
    .keys = 잠시 멈춥니다. 계속하려면 C를 누르세요.
prompt-paused = 멈춤. 계속?
not-understood = 모르는 말입니다.
    .alt1 = 죄송합니다, 그런 명령은 없습니다.
    .alt2 = 무슨 뜻인지 모르겠습니다.
not-heard = 죄송합니다, 잘 못 들었습니다.
    .alt1 = 말씀을 놓쳤습니다.
    .alt2 = 잘 들리지 않았습니다.
not-now = 지금은 맞지 않는 말입니다.
    .alt1 = 지금은 할 수 없습니다.
walk-through = 하나씩 여쭤볼게요. 네 또는 아니요로만 답하세요.
yes-or-no = 네 또는 아니요로 답해 주세요.
    .alt1 = 네인지 아니요인지 알려 주세요.
prompt-yes-no = 네, 아니요?
check-heard = "{ $text }", 맞습니까?
reminder = 천천히 하세요.
    .alt1 = 서두르지 않아도 됩니다.
heard = 들은 말: { $text }
output-speech = 제가 말하겠습니다.
check-output = { $output ->
    [speech] 제가 말할까요?
    [text] 음성 켜기라고 하면 다시 들을 수 있습니다. 음성 없이 할까요?
   *[screen-reader] 저는 조용히 있고 스크린 리더에 맡길까요?
}
ask-who-speaks = 누가 말할까요? 게임, 스크린 리더, 아니면 글자만?
    .prompt = 게임, 스크린 리더, 글자?
    .again = 게임 목소리, 스크린 리더, 글자 중에 무엇이 좋으세요?
    .example = 게임, 스크린 리더, 글자 중 하나를 말하거나 입력하세요. 어느 것인가요?
    .help = 게임을 고르면 제가 말합니다. 스크린 리더를 고르면 읽기 쉬운 줄만 씁니다. 글자를 고르면 소리가 없습니다. 선택은 기억해 둡니다.
    .lead = 누가 말할까요?
ask-tutorial = { $game } 게임이 처음이세요? 1분만 연습해 볼까요?
    .prompt = 먼저 연습? 네, 아니요?
    .again = 진짜 게임 전에 연습해 볼까요?
    .example = 연습하려면 네, 바로 하려면 아니요라고 하세요. 연습할까요?
    .help = 연습은 1분쯤 걸립니다. 나중에 연습이라고 해도 됩니다.
    .short = 연습?
ask-lesson = { $question }
    .again = 다시 해 보세요. { $question }
    .example = 통과라고 하면 나갈 수 있습니다. { $question }
    .help = 연습일 뿐입니다. 나가려면 통과라고 하세요.
tutorial-done = 이게 전부입니다. 필요하면 언제든 도움말이라고 하세요.
practice-together = 모두 한 팀이 되어 저와 연습합니다. 대답은 번갈아 하세요.
seat-as-subject = { seat-in-list }
kind-word = { to-name } 그래도 잘하셨습니다.
    .alt1 = { to-name } 다음 판에는 이길 수 있습니다.
    .alt2 = { to-name } 좋은 승부였습니다.
kind-word-to-several = { $names }, 모두 잘하셨습니다.
    .alt1 = { $names }, 다음 판에는 이길 수 있습니다.
# Same as English
zombee-name = ZomBee
zombee-blurb = ZomBee는 주사위 게임입니다.
bot-remark-glad = { $name } 님이 말합니다. 달콤해라!
    .alt1 = { $name } 님이 신나게 춤을 춥니다.
    .alt2 = { $name } 님이 기분 좋게 윙윙거립니다.
bot-remark-sad = { $name } 님이 말합니다. 아이고!
    .alt1 = { $name } 님이 말합니다. 따끔하네요.
    .alt2 = { $name } 님이 한숨을 쉽니다.
bot-proud-glad = { $name } 님이 당연하다는 듯 웃습니다.
    .alt1 = { $name } 님이 우아하게 인사합니다.
bot-proud-sad = { $name } 님이 일부러 그랬다고 합니다.
    .alt1 = { $name } 님이 모르는 척합니다.
bot-grumpy-glad = { $name } 님이 이제야 됐다고 투덜댑니다.
    .alt1 = { $name } 님이 웃을 뻔합니다.
bot-grumpy-sad = { $name } 님이 그럴 줄 알았다고 투덜댑니다.
    .alt1 = { $name } 님이 날씨 탓을 합니다.
bot-gentle-glad = { $name } 님이 수줍게 웃습니다.
    .alt1 = { $name } 님이 깜짝 놀라며 기뻐합니다.
bot-gentle-sad = { $name } 님은 나비를 보고 있었습니다.
    .alt1 = { $name } 님이 그래도 재미있다고 합니다.
