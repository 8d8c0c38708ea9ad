# 목소리 배우기.

offer-lesson = { $you ->
    [yes] 제가 자꾸 잘못 알아듣네요. 일 분만 수업하면 나아집니다. 목소리를 배울까요?
   *[no] { $name } 님 말을 자꾸 잘못 알아듣네요. 일 분만 수업하면 나아집니다. 목소리를 배울까요?
}
cannot-learn = 목소리를 배우려면 보조 음성 모델이 필요한데, 아직 준비되지 않았습니다. 저절로 받아지며, 이 명령으로도 받을 수 있습니다: voicegame models install second
check-learn-voice = { $name } 님 목소리를 배울까요?
profile-learn-voice = 목소리 배우기
profile-forget-voice = 목소리 지우기
lesson-ask-name = 목소리는 이름과 함께 기억합니다. 이름이 무엇인가요?
    .prompt = 이름?
    .help = 이름을 말하거나 입력하세요. 그만두려면 통과라고 하세요.
lesson-begins = { $name } 님, 제가 낱말을 말하면 따라 하세요. 게임에서도 똑같이 낸다면 어떤 소리든 좋습니다. 그만두려면 목소리 수업 끝이라고 하세요.
lesson-help = 낱말을 말하거나, 그 낱말로 쓸 소리를 내세요. 그만두려면 목소리 수업 끝이라고 하세요. 키보드에서는 통과로 낱말을 건너뛰고, 아니요나 N으로 수업을 끝냅니다.
lesson-say = 따라 하세요. { $word }.
    .prompt = 따라 하세요, { $word }:
    .help = { lesson-help }
lesson-say-again = 한 번 더. { $word }.
    .prompt = 한 번 더, { $word }:
    .help = { lesson-help }
lesson-bad-take = 잘 듣지 못했습니다. 제 말이 끝난 뒤에 또렷하게 말해 주세요.
lesson-skipped = 이 낱말은 건너뜁니다.
lesson-alike = { $one }, { $other }, 이 둘이 비슷하게 들립니다. 하나를 다른 소리로 하면 좋겠습니다. { $other }, 다시 할까요?
    .prompt = { $other }, 다시 할까요?
    .help = { yes-or-no }
lesson-keep = 잘했어요! 녹음은 남기지 않고, 낱말을 나타내는 숫자만 저장합니다. 저장할까요?
    .prompt = 저장할까요?
    .help = { yes-or-no }
lesson-go-on-learning = 확인하거나 고쳐 주신 대답에서도 배울 수 있습니다. 게임하면서 계속 배워도 될까요?
    .prompt = 계속 배울까요?
    .help = { yes-or-no }
lesson-done = 이제 { $name } 님 목소리를 압니다. 지우려면 내 목소리 삭제라고 하세요.
lesson-left = 수업을 마칩니다. 아무것도 저장하지 않았습니다.
check-forget-voice = 되돌리려면 수업을 다시 해야 합니다. { $name } 님 목소리를 지울까요?
voice-forgotten = { $name } 님 목소리를 지웠습니다.
no-voice-known = 그 목소리는 배운 적이 없습니다.
voice-lost = 배워 둔 { $name } 님 목소리를 더는 쓸 수 없습니다. 다시 수업하려면 내 목소리 배우기라고 하세요.
voice-not-stored = 목소리를 저장하지 못했습니다. { $reason }
voice-is-full = { $name } 님의 예를 더 담을 수 없습니다. 새로 시작하려면 게임에서 내 목소리 삭제라고 하세요.

usage-of-teach = voicegame teach 이름: 말로 하는 수업으로 그 사람의 목소리를 배웁니다.
    .says = --says 낱말 파일…: 대신 녹음에서 배웁니다. 파일마다 3이나 그만 같은 그 낱말이 들어 있어야 합니다.
    .game = --game 게임: 수업에서 그 게임의 낱말만 묻습니다.
    .lang = --lang 코드: 그 사람이 게임할 때 쓰는 언어입니다.
teach-needs-name = 누구의 목소리인가요? 이름을 적어 주세요. 예: voicegame teach Ana
teach-unknown-words = "{ $words }": 어느 게임에서도 뜻이 없는 말입니다. --says에는 3이나 그만처럼 입력할 수 있는 말을 적으세요.
teach-needs-model = 각자의 목소리를 쓰려면 보조 음성 모델이 필요합니다. 실행하세요: voicegame models install second
teach-bad-take = { $file } 파일은 뺍니다. 너무 작거나 찌그러지지 않은 짧은 대답 하나가 들어 있어야 합니다.
teach-done = { $name } 님의 "{ $words }" 소리를 배웠습니다. 사용한 녹음: { $count }개.
teach-unknown-player = 이런 이름의 프로필이 없습니다: { $name }
teach-nothing-taught = { $name } 님은 이 언어로 가르친 것이 없습니다.
