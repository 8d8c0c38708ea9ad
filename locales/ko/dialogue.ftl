## 시작과 끝

saved = 게임을 저장했습니다.
not-saved = 게임을 저장하지 못했습니다.
nothing-to-save = 게임이 끝나서 저장할 것이 없습니다.
nothing-to-resume = 끝나지 않은 게임이 없습니다.
save-unavailable = 그 게임은 다른 창에서 열려 있거나 지워졌습니다.
check-new-game = { $playing ->
    [yes] 이 게임은 저장된 채 남습니다. 새 게임을 할까요?
   *[no] 새 게임을 할까요?
}

## 언제든 할 수 있는 질문

game-is-over = 게임이 끝났습니다.
no-game-yet = 아직 게임이 시작되지 않았습니다.
nothing-happened = 지난 차례 뒤로 아무 일도 없었습니다.
no-such-player = { $number }번 참가자는 없습니다.
nothing-to-undo = 되돌릴 것이 없습니다.
gist-taken-back = 물렀습니다.
    .short = 무름
only-the-last-move = 다음 사람이 두기 전까지, 마지막 수만 무를 수 있습니다.
check-take-back = { $you ->
    [yes] 마지막 수를 무를까요?
   *[no] { $name } 님의 마지막 수를 무를까요?
}
check-instead = { $you ->
    [yes] 방금 둔 수 대신:
   *[no] { $name } 님이 방금 둔 수 대신:
} { $move }
check-in-turn = { whose-turn } { $move }
already-so = 네, 그대로 두었습니다.
nothing-fits = 그 설명에 맞는 것이 없습니다.
not-for-the-ladder = 한 번 더 보았으니 이번 게임은 사다리 기록에 들어가지 않습니다.
words-heard = { $typed ->
    [yes] "{ $text }"라고 입력하셨습니다.
   *[no] "{ $text }"라고 들었습니다.
}
taken-as = 이렇게 이해했습니다: { $meaning }.
taken-as-nothing = 무슨 뜻인지 알 수 없었습니다.
heard-nothing-yet = 아직 들은 말이 없습니다.
rules-choose-a-game = 먼저 게임을 고른 다음 규칙을 물어보세요.
nothing-to-cancel = 취소할 것이 없습니다.
all-commands = 이렇게 말할 수 있습니다. { $examples }.
still-paused = 게임이 멈춰 있습니다. 계속이라고 하세요.
    .alt1 = 쉬는 중입니다. 계속이라고 하면 이어집니다.
    .keys = 잠시 멈춥니다. 계속하려면 C를 누르세요.
nothing-to-stop = 쉬려면 일시 정지, 끝내려면 종료라고 하세요.

## 되묻기

check-meant = 혹시 "{ $text }" 말씀인가요?
line-too-long = 그 줄은 { $limit }자보다 깁니다.

## 설정

faster = 더 빠르게 합니다.
slower = 더 느리게 합니다.
louder = 더 크게 합니다.
quieter = 더 작게 합니다.
faster-limit = 이보다 빠르게는 못 합니다.
slower-limit = 이보다 느리게는 못 합니다.
louder-limit = 이보다 크게는 못 합니다.
quieter-limit = 이보다 작게는 못 합니다. 목소리를 끄려면 음성 끄기라고 하세요.
detail-set = { $level ->
    [brief] 짧게 말하겠습니다.
    [full] 자세히 말하겠습니다.
   *[normal] 보통으로 말하겠습니다.
}
voice-set = 이 목소리는 { $voice }입니다.
no-other-voice = 이 언어에는 다른 목소리가 없습니다.
language-set = 이제 한국어로 합니다.
settings-reset = 모든 설정을 처음으로 돌렸습니다.
stop-listening = 듣기를 멈췄습니다. 필요하면 듣기 시작이라고 하세요.
start-listening = 듣고 있습니다.
cannot-listen = 음성 입력이 꺼져 있으니 키보드를 써 주세요.
listening-always = 항상 듣겠습니다.
listening-wake-word = 이제 명령 앞에 "{ $word }" 하고 불러 주세요.
listening-push-to-talk = 이제 엔터를 누른 다음 말하세요.
check-push-to-talk = 엔터를 누른 뒤에만 듣게 됩니다. 바꿀까요?
no-wake-word = 이 언어에는 호출어가 없습니다.
talk-over-on = 제가 말하는 중에도 말씀하실 수 있습니다.
talk-over-off = 제 말이 끝난 뒤에만 듣겠습니다.
default-device = 시스템 기본 장치
check-device = { $device }, 이것으로 바꿀까요?
microphone-set = 이제 마이크는 { $device }입니다.
speaker-set = 이제 스피커는 { $device }입니다.
no-other-microphone = 다른 마이크가 없습니다.
no-other-speaker = 다른 스피커가 없습니다.
output-text = 음성을 껐습니다. 다시 들으려면 음성 켜기라고 하세요.
output-screen-reader = 저는 조용히 있고, 스크린 리더가 읽을 글만 쓰겠습니다.
effects-on = 효과음을 켰습니다.
effects-off = 효과음을 껐습니다.
stereo-on = 소리는 스테레오입니다.
stereo-off = 소리는 모노입니다.
hints-on = 힌트를 쓸 수 있습니다.
hints-off = 이제 힌트는 없습니다.
hints-are-off = 힌트가 꺼져 있습니다. 쓰려면 힌트 켜기라고 하세요.

## 첫 실행

ask-how-to-listen = 스크린 리더 소리를 명령으로 잘못 들을 수 있습니다. 호출어 "{ $word }" 뒤에만 들을까요, 버튼 모드로 할까요, 아니면 키보드만 쓸까요?
    .prompt = 호출어, 버튼 모드, 키보드?
    .again = 호출어, 버튼 모드, 항상 듣기, 키보드 중에 무엇이 좋으세요?
    .example = 하나를 입력하세요. 헤드폰을 쓰면 항상 듣기도 괜찮습니다. 호출어, 버튼 모드, 키보드 중 어느 것인가요?
    .help = 호출어를 고르면 명령 앞에 "{ $word }" 하고 부릅니다. 버튼 모드는 엔터를 누르고 말합니다. 키보드를 고르면 마이크를 꺼 둡니다. 헤드폰을 쓰면 항상 듣기도 됩니다.
    .lead = 스크린 리더 소리를 명령으로 잘못 들을 수 있습니다. "{ $word }" 뒤에만 듣거나, 엔터 뒤에만 듣거나, 듣지 않을 수 있습니다.
check-listening = { $way ->
    [wake-word] 호출어를 쓸까요?
    [push-to-talk] 버튼 모드로 할까요?
    [keyboard] 키보드만 쓸까요?
   *[always] 항상 들을까요?
}

## 배우기

no-tutorial = 이 게임에는 연습이 없습니다. 규칙이라고 말하면 설명해 드립니다.
check-skip-tutorial = 연습을 그만할까요?
    .button = 연습 그만하기
microphone-works = 잘 들립니다. 마이크가 정상입니다.
check-more-rules = 더 들을까요?
help-keys = 키를 누르고 엔터를 치세요. T는 차례, S는 점수, D는 테이블입니다. 쉼표와 마침표로 지난 일을 넘겨 보고, 물음표는 도움말입니다.
history-start = 더 앞의 기록은 없습니다.
history-end = 가장 최근 기록입니다.

## 저장된 게임과 통계

saves-count = 끝나지 않은 게임이 { $count }개 있습니다. 최근 것부터 말씀드립니다.
saves-entry-when = { $entry } { $when }에 했습니다.
saves-more = 나머지 { $count }개를 들으려면 다음이라고 하세요.
saves-end = 그것이 마지막입니다.
saved-when = { $days_ago ->
    [0] 오늘 { $time }
    [1] 어제 { $time }
   *[other] { $year }년 { month-name } { $day }일
}
month-name = { $month }월
saves-entry = { $number }번 게임: { $table }
ask-save = 어느 게임인가요?
    .full = 이어서 하려면 번호를, 지우려면 일 번 삭제처럼, 나가려면 뒤로라고 하세요. 어느 게임인가요?
    .prompt = 번호, 삭제, 뒤로?
    .again = 몇 번 게임 말씀인가요?
    .example = 이어서 하려면 일 번이라고 하고, 아니면 뒤로라고 하세요. 몇 번인가요?
    .help = 번호를 말하면 그 게임을 이어서 합니다. 번호 뒤에 삭제라고 하면 지웁니다. 뒤로라고 하면 목록에서 나갑니다.
no-such-save = { $number }번 게임은 없습니다.
check-open-save = { $table } 이어서 할까요?
check-delete-save = { $table } 완전히 지울까요?
save-deleted = 지웠습니다.
no-statistics = 아직 끝까지 한 게임이 없습니다.

## 자연스러운 대답과 말할 차례

all-right = 알겠습니다.
    .alt1 = 좋습니다.
only-one = 하나만 고를 수 있습니다.
you-can = 그렇게 하셔도 됩니다.
offer-hint = 힌트를 드릴까요?
no-turn-yet = 아직 그 차례는 없었습니다.
# $score는 "벌집 두 개"처럼 선두가 가진 것입니다.
leader = { seat-in-list }이 앞서고 있고, { $score }입니다.
leaders = { $names }, { $score }씩으로 공동 선두입니다.
offer-patience = 제가 너무 서두르는 것 같네요. 말씀하실 때 조금 더 기다릴까요?
offer-patience-to = { $you ->
    [yes] 제가 너무 서두르는 것 같네요. 말씀하실 때 조금 더 기다릴까요?
   *[no] 제가 너무 서두르는 것 같네요. { $name } 님이 말씀하실 때 조금 더 기다릴까요?
}
patience-more = 이제 대답을 조금 더 기다리겠습니다. 되돌리려면 시간 짧게라고 하세요.
patience-less = 이제 대답을 바로 받겠습니다.
