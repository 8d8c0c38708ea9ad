bee-alert-keys = 기억력 게임에서 R은 준비이고, 숫자로 벌집을 고릅니다.
statistics-bees = 벌을 찾은 비율은 { $percent }퍼센트입니다.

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

## 진행. 벌집의 이름은 언제나 "벌집"으로 끝납니다.

bee-lifted = { seat-in-list }이 { $hive }을 열었고, { $found ->
    [yes] 벌을 찾았습니다.
   *[no] 틀렸습니다.
}

## 테이블

bee-cards-left = { $count ->
    [0] 남은 카드가 없습니다.
   *[other] 카드가 { counted } 장 남았습니다.
}

## 안 되는 경우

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
bee-review = { seat-in-list }은 { $count ->
    [0] 벌을 찾을 일이 없었습니다.
   *[other] 찾아야 했던 벌 { $count }마리 중 { $found }마리를 기억했습니다.
}
bee-review-flawless = { seat-in-list }은 찾아야 했던 벌 { $count }마리를 모두 기억했습니다.
bee-review-missed = 놓친 색은 { $count }가지, { $colours }입니다.
bee-alert-daily-score = 벌 { $count }마리 중 { $found }마리 찾음
rule-hives-in-short = 움직이는 벌집
rule-cards-in-short = 벌 카드만
