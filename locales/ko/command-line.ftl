## 도움말. 속성 하나가 한 줄입니다.

usage-of-main = voicegame은 Bee Alert와 ZomBee를 말이나 키보드로 하는 프로그램입니다.
    .start = voicegame: 대화로 게임을 준비합니다.
    .play = voicegame play 게임: bee-alert 또는 zombee를 합니다.
    .resume = voicegame resume: 끝나지 않은 최근 게임을 이어서 합니다.
    .simulate = voicegame simulate 게임: 컴퓨터끼리 겨루게 하고 승률을 보여 줍니다.
    .hear = voicegame hear 파일: 게임이 그 녹음을 어떻게 들을지 알려 줍니다.
    .teach = voicegame teach 이름: 게임이 그 사람의 목소리를 배우게 합니다.
    .doctor = voicegame doctor: 스피커, 마이크, 목소리, 모델, 언어를 점검합니다.
    .locales = voicegame locales: 언어를 나열하거나, 점검하거나, 새로 만듭니다.
    .models = voicegame models: 음성 모델을 나열하거나 설치합니다.
    .options = 주요 옵션은 --players, --lang, --input, --output, --rule, --seed, --record입니다.
    .more = 자세한 내용은 명령 뒤에 --help를 붙이세요. 예: voicegame play --help
usage-of-play = voicegame play 게임: bee-alert 또는 zombee를 합니다.
    .players = --players Ana,Ben:en,bot:hard: 두 자리에서 다섯 자리로 바로 시작합니다. bot은 easy, normal, hard 중 하나입니다.
    .lang = --lang 코드: 테이블의 언어입니다. 예: ko, en
    .input = --input: auto, voice, keyboard 중 하나입니다.
    .output = --output: auto, speech, screen-reader, text 중 하나입니다.
    .announce = --announce: 실행 중인 스크린 리더로 글을 바로 보냅니다.
    .keys = --keys: line, 또는 엔터가 필요 없는 single.
    .braille = --braille 칸수: 결과와 질문을 14칸에서 80칸의 점자 한 줄에 담습니다. 끄려면 off.
    .devices = --microphone 이름, --speaker 이름: 이름의 일부로 장치를 고르고 기억합니다.
    .rule = --rule 이름=값: 선택 규칙입니다. 여러 번 쓸 수 있습니다.
    .bee-alert = Bee Alert의 규칙: cards=24,6,6, hives=numbered 또는 moving, history=fair 또는 open.
    .zombee = ZomBee의 규칙: tournament=no 또는 yes, yellow=opponents 또는 everyone, die=2,2,1,1.
    .seed = --seed 수: 같은 수와 같은 선택이면 같은 게임이 됩니다.
    .record = --record 파일: 게임 기록을 파일 끝에 덧붙입니다.
    .share = --share 또는 --share HOST:PORT: 집 네트워크의 휴대폰으로 참여하거나 구경합니다.
    .daily = --daily 또는 --daily 날짜: 어느 컴퓨터에서나 운이 같은 오늘의 게임.
usage-of-resume = voicegame resume: 끝나지 않은 최근 게임을 이어서 합니다.
    .options = play처럼 --input, --output, --record를 받습니다.
usage-of-simulate = voicegame simulate 게임 --players bot,bot:easy: 컴퓨터끼리 겨루게 하고 승률을 보여 줍니다.
    .games = --games 수: 판 수입니다. 기본값은 1000입니다.
    .options = play처럼 --rule, --seed, --record를 받습니다.
usage-of-hear = voicegame hear 파일 --game 게임: 게임이 WAV, AIFF, FLAC 녹음을 어떻게 들을지 알려 줍니다.
    .lang = --lang 코드: 말하는 언어입니다.
    .player = --player 이름: 그 사람 차례인 것처럼, 가르친 내용을 써서 듣습니다.
    .rule = --rule 이름=값: hives=moving 같은 선택 규칙에 맞춰 듣습니다.
    .json = --json: 파일마다 JSON 한 줄을 씁니다.
usage-of-models = voicegame models list: 설치된 음성 모델을 보여 줍니다.
    .install = voicegame models install 코드: 그 언어의 모델을 내려받습니다.
    .second = voicegame models install second: 모든 언어의 인식을 돕는 보조 모델을 내려받습니다.
    .from = --from 경로: zip이나 폴더에서 설치합니다.
usage-of-doctor = voicegame doctor: 스피커, 마이크, 목소리, 모델, 언어를 점검하고 고치는 법을 알려 줍니다.
    .output = --output text: 소리 없이 글로만 보여 줍니다.
    .listen = --listen: 한 마디 말하고, 무엇으로 들렸는지, 소리 크기, 스피커 소리가 새는지를 알아봅니다.
usage-of-locales = voicegame locales list: 언어를 보여 줍니다.
    .check = voicegame locales check 폴더: 빠지거나 깨진 것을 찾습니다. 폴더가 없으면 모두 점검합니다.
    .new = voicegame locales new 코드 폴더: 새 언어를 시작합니다.
help-log = --log 파일: 진단 로그를 파일 끝에 덧붙입니다. 소리는 담지 않습니다.

## 잘못된 사용: 한 문장씩

usage-unknown-command = "{ $given }" 명령은 없으니 { $choices } 중에서 고르세요.
usage-unknown-option = { $option } 옵션은 없으니 voicegame --help에서 확인하세요.
usage-option-not-here = 이 명령은 { $option } 옵션을 받지 않습니다.
usage-needs-value = { $option } 옵션에는 값이 필요합니다.
usage-needs-option = 이 명령에는 { $option } 옵션이 필요합니다.
usage-needs-word = "{ $after }" 뒤에 { $choices } 중 하나를 붙이세요.
usage-needs-number = { $option } 옵션에는 "{ $given }" 대신 정수가 필요합니다.
usage-needs-recording = WAV, AIFF, FLAC 녹음을 하나 이상 알려 주세요.
usage-extra-word = 이 명령은 "{ $given }" 인자를 받지 않습니다.
usage-bad-choice = { $option } 옵션은 "{ $given }" 대신 { $choices } 중 하나여야 합니다.
usage-unknown-game = "{ $given }" 게임은 없으니 { $choices } 중에서 고르세요.
usage-unknown-language = "{ $given }" 언어는 없으니 { $choices } 중에서 고르세요.
usage-unknown-level = "{ $given }" 난이도는 없으니 { $choices } 중에서 고르세요.
usage-unknown-rule = 여기에 "{ $given }" 규칙은 없고, 있는 규칙은 { $choices }입니다.
usage-bad-rule = { $rule } 규칙에 "{ $given }" 값은 쓸 수 없고, 필요한 것은 { $allowed }입니다.
usage-rule-form = 규칙은 "{ $given }" 대신 이름=값 꼴로 쓰세요.
usage-share = --share 옵션에는 192.168.1.20:8642 같은 주소를 쓰거나 아무것도 쓰지 않습니다. "{ $given }" 값은 안 됩니다.
usage-record = { $path } 기록 파일을 열 수 없습니다: { $reason }.
usage-log = { $path } 로그 파일을 열 수 없습니다: { $reason }.
usage-no-such-file = "{ $path }" 파일이 없습니다.
usage-not-a-locale = "{ $path }" 폴더와 그 아래에 manifest.toml 파일이 없습니다.
usage-new-locale = 언어 코드와 폴더를 알려 주세요. 예: voicegame locales new fr my-locales
usage-bad-tag = 언어 코드는 "{ $given }" 대신 fr, pt-BR처럼 써야 합니다.
usage-folder-in-use = { $path } 폴더가 비어 있지 않아서 아무것도 쓰지 않았습니다.
usage-bots-only = --players bot,bot:easy처럼 컴퓨터끼리만 겨루게 할 수 있습니다.
usage-games = --games 옵션에는 1 이상의 수가 필요합니다.

## 읽을 수 없는 언어

english-instead = { $tag } 언어를 읽을 수 없어 영어로 계속합니다.

## 예상하지 못한 오류 뒤에

log-how-to-get = 오류 보고에 쓸 자세한 내용을 남기려면 같은 명령에 다음을 붙여 다시 실행하세요: --log voicegame.log
output-fails = 출력을 쓸 수 없습니다: { $reason }.
enter-closes-the-window = 이 창을 닫으려면 엔터 키를 누르세요.
log-is-in = 오류 보고에 쓸 자세한 내용은 다음 로그에 있습니다: { $path }

## 결과

simulate-heading = { $game }, { $games }판. 괄호 안은 95% 신뢰 구간입니다.
simulate-seat = { $seat }번 자리, bot:{ $level }, 승률 { $share }% ({ $low }부터 { $high })
simulate-draws = 무승부: { $share }% ({ $low }부터 { $high })
simulate-progress = { $games }판 중 { $played }판을 마쳤습니다.
hear-acts = { $file }, { $at }초: "{ $text }". 게임이 실행할 것: { $command }
hear-asks = { $file }, { $at }초: "{ $text }". 게임이 먼저 물어볼 것: { $command }
hear-refuses = { $file }, { $at }초: "{ $text }". 게임이 거절할 것: { $command }
hear-nothing = { $file }: 게임은 아무것도 하지 않습니다.
model-status-installed = { $tag }, { $language }: { $model } 설치됨, 위치는 { $path }
model-status-missing = { $tag }, { $language }: { $model } 설치되지 않음.
model-status-none = { $tag }, { $language }: 이 언어에는 정해진 모델이 없습니다.
second-status-installed = second, 모든 언어: { $model } 설치됨, 위치는 { $path }
second-status-missing = second, 모든 언어: { $model } 설치되지 않음.
model-status-faulty = { $tag }: { $problem }

## 번역하는 분을 위해

locale-entry = { $tag }, { $own }, 위치는 { $path }
locale-created = { $path } 폴더의 파일을 번역하세요. 그것으로 게임을 하려면 VOICEGAME_LOCALES 값을 이렇게 정하세요: { $parent }
locale-not-written = { $path } 폴더에 쓰지 못했습니다: { $reason }.
new-manifest = { $tag } 언어의 매니페스트.
    .name = 그 언어로 쓴 언어 이름.
    .model = Vosk 작은 모델의 이름. 비워 두면 키보드로 합니다.
    .voices = 알맞은 시스템 목소리의 언어 코드. 좋은 것부터.
    .wake-word = 모델이 알고, 평소에 잘 쓰지 않는 단어.
check-finding = { $path }:{ $line }: { $fault }
check-summary = { $tag }: { $count ->
    [0] 문제 없음.
   *[other] 문제 { $count }개.
}
check-broken-message = 이 메시지가 깨졌습니다: { $reason }
check-twice = { $id } 메시지가 두 번 정의되었습니다.
check-unknown-reference = { $id } 메시지가 없는 항목을 씁니다: { $unknown }
check-wrong-variable = { $id } 메시지가 받지 않는 변수를 씁니다: { $variable }
check-no-example = { $command } 명령에 예문이 없습니다.
check-two-meanings = "{ $text }" 문구에 뜻이 둘 있습니다: { $one }, { $other }
check-wrong-example = 예문 "{ $text }"의 결과는 "{ $wanted }"이어야 하는데 "{ $got }"입니다.
check-unknown-word = 음성 모델이 모르는 단어입니다: "{ $word }"
