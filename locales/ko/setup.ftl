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
people-count = 한 명부터 { $high }명까지 할 수 있습니다.
check-people = { counted } 명인가요?
    .button = { $count }명

ask-bots = { $people ->
    [1] 컴퓨터 몇 명과 겨룰까요? { $low }명부터 { $high }명까지 됩니다.
   *[other] 컴퓨터는 몇 명 넣을까요? 없어도 되고, { $high }명까지 됩니다.
}
    .prompt = 컴퓨터 몇 명, { $low }부터 { $high }?
    .again = 컴퓨터는 몇 명으로 할까요?
    .example = 한 명처럼 수를 말하세요. 컴퓨터는 몇 명인가요?
    .help = 컴퓨터도 한 자리를 맡을 수 있습니다. { $low }명부터 { $high }명까지 말하세요.
    .short = 봇 { $low }-{ $high }?
    .full = { $people ->
        [1] 컴퓨터 몇 명과 겨룰까요? { $low }명부터 { $high }명까지입니다.
       *[other] 이대로 하려면 시작이라고 하세요. 아니면 컴퓨터를 { $high }명까지 몇 명 넣을까요?
    }
bot-count = 이 테이블에서 컴퓨터는 { $low }명부터 { $high }명까지 됩니다.
check-bots = { $count ->
    [0] 컴퓨터 없이 할까요?
   *[other] 컴퓨터 { counted } 명인가요?
}
    .button = 컴퓨터 { $count }명
bots-level = { $level ->
    [easy] 컴퓨터가 살살 합니다.
   *[hard] 컴퓨터가 최선을 다합니다.
}
bots-have-no-language = 그 자리는 컴퓨터라서 언어가 필요 없습니다.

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
check-name = { $name } 님이 맞나요?
check-party = { $names }, 이렇게 맞나요?
party-is = { $names }, 이렇게 함께해요.
not-at-the-table = { $name } 님은 이 자리에 없어요.
ask-spelling = 알파벳으로 한 글자씩 불러 주세요. 어떤 글자인가요?
    .prompt = 알파벳?
    .again = 첫 글자가 무엇인가요?
    .example = 케이, 아이, 엠처럼 말하세요. 어떤 글자인가요?
    .help = 에이, 비, 씨처럼 알파벳을 말하고, 다 부르면 끝이라고 하세요.
ask-more-letters = { $letters }. 더 있나요, 끝인가요?
    .prompt = { $letters }. 다음 글자 또는 끝?
    .again = 지금까지 { $letters }입니다. 다음 글자는 무엇인가요?
    .example = 다음 글자나 끝이라고 하세요. 뒤로라고 하면 마지막 글자를 지웁니다. 지금까지 { $letters }입니다.
    .help = 글자를 더 부르거나 끝이라고 하세요. 뒤로라고 하면 마지막 글자를 지웁니다.
check-skip-name = 이름 없이 할까요?
    .button = 이름 없이
hello-name = { $name } 님, 반갑습니다.
name-empty = 이름은 비워 둘 수 없습니다.
name-too-long = 이름은 { $limit }자까지 됩니다.
name-taken = { $name } 님이 두 명일 수는 없습니다.
seat-count = 참가자는 { $low }명에서 { $high }명이어야 하는데, 지금은 { $count }명입니다.

table-summary = { $players }의 { $game } 게임입니다.
seat-speaks = { seat-in-list }의 언어는 { $language }입니다.
seat-begins = { seat-in-list }이 먼저 합니다.
ask-start = 시작할까요?
    .full = 바꾸려면 규칙 변경, 이름, 또는 순서라고 하세요. 시작할까요?
    .prompt = 시작? 네, 아니요?
    .again = 준비되셨나요?
    .example = 시작하려면 네, 바꾸려면 규칙 변경이라고 하세요. 시작할까요?
    .help = 규칙 변경, 이름, 순서, 쉬운 상대, 어려운 상대, 또는 이 번 참가자 영어라고 하세요. 인원을 바꾸려면 뒤로라고 하세요.
check-start = 게임을 시작할까요?
    .button = 게임 시작
check-house-rules = 규칙을 바꿀까요?
    .button = 하우스 규칙
check-names = 이름을 정할까요?
    .button = 이름 정하기
check-who-starts = 먼저 할 사람을 고를까요?
    .button = 먼저 할 사람 고르기

no-house-rules = 이 게임에는 바꿀 규칙이 없습니다.
rule-left-out = { $game }에는 { $rule } 규칙이 없어서 뺐습니다.
ask-rule = { $question }
    .prompt = { $short }
    .again = 네 또는 아니요로 답하세요. { $short }
    .example = 아니요라고 하면 원래 규칙대로 합니다. { $short }
    .help = 이 규칙을 쓰려면 네, 원래대로 하려면 아니요라고 하세요.
ask-number = { $choices } 중에서 고르세요. { $question }
    .prompt = { $question }
    .again = { $choices } 중 하나입니다. 몇으로 할까요?
    .example = { $example }처럼 수를 말하세요. { $question }
    .help = { $choices } 중 하나입니다. 앞 질문으로 가려면 뒤로라고 하세요.
number-choices = { $choices }
number-range = { $low }부터 { $high }까지
check-number = { $n }, 맞나요?
    .button = { $n }
mix-impossible = 그렇게는 안 됩니다. 필요한 것은 { $limits }입니다.
