## 시작과 끝

welcome = voicegame에 오신 것을 환영합니다.
goodbye = 함께해 주셔서 고맙습니다. 안녕히 가세요!
saved = 게임을 저장했습니다.
saved-for-later = 다음에 이어서 할 수 있게 저장했습니다.
not-saved = 게임을 저장하지 못했습니다.
nothing-to-save = 게임이 끝나서 저장할 것이 없습니다.
nothing-to-resume = 끝나지 않은 게임이 없습니다.
save-unavailable = 그 게임은 다른 창에서 열려 있거나 지워졌습니다.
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
check-new-game = { $playing ->
    [yes] 이 게임은 저장된 채 남습니다. 새 게임을 할까요?
   *[no] 새 게임을 할까요?
}

## 언제든 할 수 있는 질문

whose-turn = { seat-in-list } 차례입니다.
not-your-turn = 지금은 차례가 아닙니다.
game-is-over = 게임이 끝났습니다.
no-game-yet = 아직 게임이 시작되지 않았습니다.
nothing-happened = 지난 차례 뒤로 아무 일도 없었습니다.
no-such-player = { $number }번 참가자는 없습니다.
nothing-to-undo = 되돌릴 것이 없습니다.
move-taken-back = { $you ->
    [yes] 방금 둔 수를 물렀습니다.
   *[no] { $name } 님의 수를 물렀습니다.
}
move-replaced = { $you ->
    [yes] 죄송합니다. 방금 수는 무를게요.
   *[no] { $name } 님, 죄송합니다. 방금 수는 무를게요.
}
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
tip-take-back = 제가 잘못 알아들으면 실행 취소라고 하거나, 뭐라고 했는지 알려 주세요.
    .keys = 잘못 둔 수는 U를 눌러 무를 수 있습니다.
help-take-back = 마지막 수를 무르려면 실행 취소라고 하거나, 원래 하려던 수를 다시 알려 주세요.
words-heard = { $typed ->
    [yes] "{ $text }"라고 입력하셨습니다.
   *[no] "{ $text }"라고 들었습니다.
}
taken-as = 이렇게 이해했습니다: { $meaning }.
taken-as-nothing = 무슨 뜻인지 알 수 없었습니다.
heard-nothing-yet = 아직 들은 말이 없습니다.
rules-choose-a-game = 먼저 게임을 고른 다음 규칙을 물어보세요.
help-anytime = { $playing ->
    [yes] 언제든 다시, 점수, 무슨 일, 조언, 규칙, 일시 정지, 종료라고 할 수 있습니다.
   *[no] 언제든 다시, 뒤로, 빠르게, 느리게, 종료라고 할 수 있습니다.
} 더 알고 싶으면 메뉴, 설정, 모든 명령, 또는 단축키라고 하세요.
all-commands = 이렇게 말할 수 있습니다. { $examples }.
paused = 잠시 멈춥니다. 준비되면 계속이라고 하세요.
    .keys = 잠시 멈춥니다. 계속하려면 C를 누르세요.
still-paused = 게임이 멈춰 있습니다. 계속이라고 하세요.
    .alt1 = 쉬는 중입니다. 계속이라고 하면 이어집니다.
    .keys = 잠시 멈춥니다. 계속하려면 C를 누르세요.
prompt-paused = 멈춤. 계속?
nothing-to-stop = 쉬려면 일시 정지, 끝내려면 종료라고 하세요.

## 되묻기

not-understood = 모르는 말입니다.
    .alt1 = 죄송합니다, 그런 명령은 없습니다.
    .alt2 = 아직 무슨 뜻인지 모르겠습니다.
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
check-meant = 혹시 "{ $text }" 말씀인가요?
reminder = 천천히 하세요.
    .alt1 = 서두르지 않아도 됩니다.
line-too-long = 그 줄은 { $limit }자보다 깁니다.
heard = 들은 말: { $text }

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
output-speech = 제가 말하겠습니다.
output-text = 음성을 껐습니다. 다시 들으려면 음성 켜기라고 하세요.
output-screen-reader = 저는 조용히 있고, 스크린 리더가 읽을 글만 쓰겠습니다.
check-output = { $output ->
    [speech] 제가 말할까요?
    [text] 음성 켜기라고 하면 다시 들을 수 있습니다. 음성 없이 할까요?
   *[screen-reader] 저는 조용히 있고 스크린 리더에 맡길까요?
}
effects-on = 효과음을 켰습니다.
effects-off = 효과음을 껐습니다.
stereo-on = 소리는 스테레오입니다.
stereo-off = 소리는 모노입니다.
hints-on = 힌트를 쓸 수 있습니다.
hints-off = 이제 힌트는 없습니다.
hints-are-off = 힌트가 꺼져 있습니다. 쓰려면 힌트 켜기라고 하세요.

## 첫 실행

ask-who-speaks = 누가 말할까요? 게임, 스크린 리더, 아니면 글자만?
    .prompt = 게임, 스크린 리더, 글자?
    .again = 게임 목소리, 스크린 리더, 글자 중에 무엇이 좋으세요?
    .example = 게임, 스크린 리더, 글자 중 하나를 말하거나 입력하세요. 어느 것인가요?
    .help = 게임을 고르면 제가 말합니다. 스크린 리더를 고르면 읽기 쉬운 줄만 씁니다. 글자를 고르면 소리가 없습니다. 선택은 기억해 둡니다.
    .lead = 누가 말할까요?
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
no-tutorial = 이 게임에는 연습이 없습니다. 규칙이라고 말하면 설명해 드립니다.
check-skip-tutorial = 연습을 그만할까요?
    .button = 연습 그만하기
microphone-works = 잘 들립니다. 마이크가 정상입니다.
tutorial-done = 이게 전부입니다. 필요하면 언제든 도움말이라고 하세요.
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

## 컴퓨터의 한마디

bot-remark-glad = { $name } 님이 말합니다. 달콤해라!
    .alt1 = { $name } 님이 신나게 춤을 춥니다.
    .alt2 = { $name } 님이 기분 좋게 윙윙거립니다.
bot-remark-sad = { $name } 님이 말합니다. 아이고!
    .alt1 = { $name } 님이 말합니다. 따끔하네요.
    .alt2 = { $name } 님이 한숨을 쉽니다.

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
