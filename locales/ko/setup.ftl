people-count = 한 명부터 { $high }명까지 할 수 있습니다.

bot-count = 이 테이블에서 컴퓨터는 { $low }명부터 { $high }명까지 됩니다.
bots-level = { $level ->
    [easy] 컴퓨터가 살살 합니다.
   *[hard] 컴퓨터가 최선을 다합니다.
}
bots-have-no-language = 그 자리는 컴퓨터라서 언어가 필요 없습니다.

check-name = { $name } 님이 맞나요?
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
name-empty = 이름은 비워 둘 수 없습니다.
name-too-long = 이름은 { $limit }자까지 됩니다.
name-taken = { $name } 님이 두 명일 수는 없습니다.
seat-count = 참가자는 { $low }명에서 { $high }명이어야 하는데, 지금은 { $count }명입니다.

seat-speaks = { seat-in-list }의 언어는 { $language }입니다.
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
