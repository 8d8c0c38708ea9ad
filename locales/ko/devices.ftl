## 스피커와 마이크

no-audio-library = PortAudio 라이브러리가 없어서 소리가 나지 않습니다. { $platform ->
    [linux] libportaudio2 패키지를 설치하세요.
   *[other] voicegame을 다시 설치하세요.
}
no-speaker = 스피커를 찾지 못해 글자로 진행합니다. 소리를 들으려면 스피커를 연결하고 기본 출력으로 정하세요.
no-synthesiser = 음성 합성기를 찾지 못해 글자로 진행합니다. { $platform ->
    [linux] 소리를 들으려면 espeak-ng 패키지를 설치하세요.
    [win32] 소리를 들으려면 설정의 시간 및 언어, 음성에서 목소리를 추가하세요.
   *[other] 소리를 들으려면 시스템 설정의 손쉬운 사용, 콘텐츠 말하기에서 목소리를 추가하세요.
}
no-voice = 이 컴퓨터에는 { $language } 목소리가 없어서 그 언어는 글자로만 나옵니다. { $platform ->
    [linux] 들으려면 espeak-ng 패키지를 설치하세요.
    [win32] 들으려면 설정의 시간 및 언어, 음성에서 그 목소리를 추가하세요.
   *[other] 들으려면 시스템 설정의 손쉬운 사용, 콘텐츠 말하기에서 그 목소리를 추가하세요.
}
speaker-lost = 스피커가 멈췄습니다. 다시 시도하는 동안 글자로 진행합니다. 연결을 확인하세요.
synthesiser-failed = 목소리가 멈췄습니다. 다시 시작하는 동안 글자로 진행합니다.
speech-is-back = 다시 말할 수 있습니다.
no-microphone = 마이크를 찾지 못했으니 입력해 주세요. { $platform ->
    [linux] 말로 하려면 마이크를 연결하고 기본 입력으로 정하세요.
   *[other] 말로 하려면 마이크를 연결하고 개인 정보 설정에서 이 터미널에 권한을 주세요.
}
no-recogniser = 음성 인식기를 불러오지 못했으니 입력해 주세요. voicegame을 다시 설치하면 고쳐집니다.
microphone-lost = 마이크가 멈췄습니다. 다시 시도하는 동안 입력해 주세요. 연결을 확인하세요.
microphone-silent = 마이크에서 아무 소리도 들어오지 않습니다. 말씀하고 계셨다면 음소거인지 확인하세요.
microphone-too-loud = 마이크 소리가 너무 큽니다. 조금 물러나거나 음량을 낮춰 주세요.
microphone-not-found = "{ $given }" 마이크가 없어서 기본 장치를 씁니다. 찾은 장치는 { $devices }입니다.
speaker-not-found = "{ $given }" 스피커가 없어서 기본 장치를 씁니다. 찾은 장치는 { $devices }입니다.
speaker-crashed = 목소리 프로그램이 시작하다가 멈춰서 이번 게임은 글자로 진행합니다. 이유를 남기려면 다음을 붙여 다시 시작하세요: --log voicegame.log
microphone-crashed = 듣기 프로그램이 시작하다가 멈췄으니 입력해 주세요. 이유를 남기려면 다음을 붙여 다시 시작하세요: --log voicegame.log
recogniser-crashed = 음성 인식기가 모델을 읽기 전에 멈췄습니다. 이유를 남기려면 다음을 붙여 다시 시작하세요: --log voicegame.log
speaker-will-not-open = "{ $given }" 스피커가 열리지 않아서 기본 장치를 씁니다.
microphone-will-not-open = "{ $given }" 마이크가 열리지 않아서 기본 장치를 씁니다.
speaker-changed = 새 스피커로 바꿨습니다.
microphone-changed = 새 마이크로 바꿨습니다.
microphone-refused = 마이크에서 아무 소리도 들어오지 않습니다. 시스템 설정의 개인정보 보호 및 보안, 마이크에서 이 터미널을 허용하고 다시 시작하세요.
voice-broken = { $voice } 목소리가 작동하지 않아서 쓰지 않습니다.
gate-not-installed = 이 컴퓨터에는 말소리 감지기가 없어서 소리 크기로만 판단합니다. 소음이 있으면 더 헷갈립니다.
gate-needs-avx2 = 말소리 감지기는 AVX2 프로세서가 필요해서 여기서는 소리 크기로만 판단합니다. 소음이 있으면 더 헷갈립니다.
gate-will-not-load = 말소리 감지기를 불러오지 못해서 소리 크기로만 판단합니다. 소음이 있으면 더 헷갈립니다. { $platform ->
    [win32] Microsoft Visual C++ 재배포 패키지가 필요하며, voicegame의 Windows 압축 파일에는 들어 있습니다.
   *[other] 필요한 라이브러리가 없을 수 있습니다. 무엇인지 남기려면 다음을 붙여 다시 시작하세요: --log voicegame.log
}
no-echo-canceller = 여기에는 반향 제거기가 없어서 제가 말하는 동안에는 듣지 못합니다. 말이 끝날 때까지 기다리거나 키를 누르세요.
recogniser-failed = 지금은 들을 수 없습니다. 인식기를 다시 시작하는 동안 입력해 주세요.
listening-is-back = 다시 잘 들립니다.
keyboard-instead = { $language } 명령은 당분간 입력해 주세요. 말로 하려면 다음을 실행하세요: voicegame models install { $tag }. 모델을 zip이나 폴더로 가지고 있다면 --from 뒤에 경로를 붙이세요.
unsayable = { $language } 음성 모델에 단어가 없어서 다음 명령은 입력해야 합니다: { $commands }.
no-announcer = 스크린 리더에 연결하지 못해 글자로 씁니다. 스크린 리더가 켜져 있는지, voicegame을 screen-reader 옵션과 함께 설치했는지 확인하세요.

## 음성 모델

model-needed = { $language } 음성을 알아들으려면 모델을 내려받아야 합니다. 한 번만 하면 됩니다.
download-from = { $megabytes ->
    [0] { $host }에서 내려받는 중입니다.
   *[other] { $host }에서 { $megabytes }메가바이트를 내려받는 중입니다.
}
download-progress = { $percent }퍼센트.
model-installed = { $language } 음성 모델을 설치했습니다.
download-unreachable = { $host }에 연결하지 못했습니다. 인터넷 연결을 확인하세요.
model-not-fetched = { $language } 음성 모델을 내려받지 못했으니 입력해 주시고, 이유는 화면을 봐 주세요.
download-proxy = { $proxy } 프록시를 거쳐 { $host }에 연결하지 못했습니다. 프록시를 확인하거나 끄세요.
download-proxy-socks = { $host }에 연결할 때 SOCKS 프록시 { $proxy }는 쓸 수 없습니다. HTTP 프록시를 설정하거나 프록시를 끄세요.
model-too-many-files = 그 모델은 파일 수가 한도인 { $files }개를 넘습니다.
second-crashed = 보조 음성 모델이 불러오는 중에 멈춰서 그것 없이 듣습니다.
download-waiting = { $host } 서버가 혼잡합니다. 기다렸다가 다시 시도하겠습니다.
download-busy = { $host } 서버가 너무 혼잡해서 아무것도 설치하지 않았습니다. 나중에 다시 시도하세요.
download-certificate = 이 컴퓨터가 { $host }의 인증서를 신뢰하지 않아 아무것도 설치하지 않았습니다. 컴퓨터의 날짜를 확인하세요. 네트워크에 필터가 있다면 그 인증서를 설치해 달라고 요청하세요.
download-stalled = { $host }에서 내려받다가 멈춰서 아무것도 설치하지 않았습니다.
download-broken = { $host } 연결이 자꾸 끊겨서 아무것도 설치하지 않았습니다.
download-refused = { $host } 서버가 { $status } 오류를 보내서 아무것도 설치하지 않았습니다.
download-not-a-zip = { $host } 서버가 모델 대신 웹 페이지를 보내서 아무것도 설치하지 않았습니다. 이 네트워크는 로그인이 필요할 수 있습니다.
download-checksum = { $host }에서 받은 파일의 체크섬이 틀려서 아무것도 설치하지 않았습니다.
model-unknown = 내려받을 수 있는 { $language } 음성 모델을 알지 못합니다.
model-missing = { $language } 음성 모델이 설치되어 있지 않습니다. 다음을 실행하세요: voicegame models install { $tag }
model-being-installed = 다른 voicegame이 지금 이 모델을 설치하고 있습니다.
model-not-written = { $path }에 모델을 설치하지 못했습니다: { $reason }.
model-too-large = 그 모델은 한도인 { $megabytes }메가바이트보다 큽니다.
model-incomplete = { $path }: 온전한 Vosk 모델이 아닙니다. { $part } 파일이 없거나 비어 있습니다.
model-damaged = { $path } 음성 모델이 손상되었거나 잘려서 불러올 수 없습니다.
model-takes-no-grammar = { $path } 모델은 문법을 받지 않습니다. Vosk의 작은 모델을 쓰세요.
second-fetching = 보조 음성 모델을 백그라운드에서 내려받고 있습니다.
second-in-use = 이제 보조 음성 모델을 사용합니다.
second-alone = { $language }는 두 번째 음성 모델만으로 듣습니다. 조금 더 오래 걸립니다.
second-not-fetched = 보조 음성 모델을 내려받지 못했지만 없어도 게임을 할 수 있습니다.
second-installed = 보조 음성 모델을 설치했습니다.
second-too-slow = 이 컴퓨터는 보조 음성 모델을 쓰기에 너무 느려서 없이 진행합니다.
second-damaged = 보조 음성 모델을 불러올 수 없어서 없이 듣겠습니다. 바꾸려면 다음을 실행하세요: voicegame models install second
second-no-runtime = 보조 음성 모델에 필요한 ONNX Runtime을 불러올 수 없어서 없이 듣겠습니다.
second-incomplete = { $path }: 온전한 보조 음성 모델이 아닙니다. { $part } 파일이 없거나 비어 있습니다.
second-checksum = { $path }: { $part } 파일의 체크섬이 달라서 아무것도 설치하지 않았습니다.
zip-damaged = { $path }: zip 파일이 아니거나 손상되었습니다.
zip-escapes = { $path } 파일이 폴더 밖에 쓰려고 해서 아무것도 설치하지 않았습니다.

## 파일

file-unreadable = { $path } 파일을 읽을 수 없습니다: { $reason }.
file-too-large = { $path } 파일이 한도인 { $megabytes } MB보다 큽니다.
file-encoding = { $path }, { $line }번째 줄: 인코딩이 UTF-8도, 표시가 있는 UTF-16도 아닙니다. UTF-8로 저장하세요.
file-malformed = { $path } 파일에 오류가 있습니다: { $reason }
file-newer = { $path } 파일은 더 새로운 voicegame이 만든 것이라 그대로 두었습니다. 쓰려면 업그레이드하세요.
file-damaged = { $path } 파일이 손상되어 { $aside } 이름으로 치워 두었습니다. 온전한 이전 사본이 있으면 그것을 씁니다.
file-damaged-in-place = { $path } 파일이 손상되어 그대로 두었습니다.
disk-fails = 저장할 수 없습니다: { $reason }. 계속할 수는 있지만 게임과 설정이 남지 않을 수 있습니다.
record-fails = 게임 기록을 쓸 수 없습니다: { $reason }. 계속할 수는 있습니다.
file-too-deep = { $path }, { $line }번째 줄: 중괄호가 너무 깊이 중첩되어 있습니다.
setting-invalid = { $path } 파일의 { $key } 설정에는 { $value } 값을 쓸 수 없어 기본값을 씁니다.
setting-unknown = { $path } 파일의 { $key } 설정은 모르는 설정이라 무시합니다.
save-not-deleted = 그 게임을 지우지 못했습니다: { $reason }.
save-open-elsewhere = 다른 창에서 열려 있습니다
template-circular = { $path } 파일에 자기 자신을 쓰는 규칙이나 목록이 있습니다: { $template }
template-too-complex = { $path } 파일에 규칙과 목록을 풀어 쓰면 너무 커지는 문구가 있습니다: { $template }
template-malformed = { $path } 파일에 괄호가 맞지 않는 문구가 있습니다: { $template }
template-unknown-part = { $path } 파일의 문구가 알 수 없는 목록이나 규칙을 씁니다. { $part }: { $template }
template-too-large = { $path } 파일에 { $limit }개가 넘는 문장으로 늘어나는 문구가 있습니다: { $template }
not-a-recording = { $path }: 읽을 수 있는 WAV, AIFF, FLAC 녹음이 아닙니다.
recording-too-long = { $path } 파일이 한도인 { $hours }시간보다 깁니다.
unexpected-fault = 죄송합니다, voicegame에 오류가 생겨 끝내야 합니다. 하던 게임은 마지막 수까지 저장되었습니다. 오류: { $error }

## voicegame doctor

doctor-speaker = 스피커와 음성 합성기가 정상입니다. 스피커: { $devices }.
doctor-microphone = 마이크가 정상입니다. 마이크: { $devices }.
doctor-voice = { $language } 목소리가 있습니다.
doctor-model = { $language } 음성 모델이 정상입니다.
doctor-model-faulty = { $problem } 바꾸려면 다음을 실행하세요: voicegame models install { $tag }
doctor-second = 보조 음성 모델이 정상입니다.
doctor-model-unused = { $language } 음성으로 하려는 사람이 있을 때만 실행하세요: voicegame models install { $tag }
doctor-second-missing = 선택 사항인 보조 음성 모델이 설치되어 있지 않습니다. 더 잘 알아듣게 하려면 다음을 실행하세요: voicegame models install second
language-unknown = 두 번째 음성 모델도 이 언어를 몰라요.
doctor-locale-faulty = { $tag } 언어에 문제가 { $count }개 있습니다. 어디인지 보려면 다음을 실행하세요: voicegame locales check
doctor-microphone-zeros = 마이크에서 아무 소리도 들어오지 않습니다. { $platform ->
    [darwin] 시스템 설정의 개인정보 보호 및 보안, 마이크에서 이 터미널을 허용하세요.
    [win32] 음소거인지, 그리고 설정의 개인 정보, 마이크에서 데스크톱 앱을 허용했는지 확인하세요.
   *[other] 음소거인지, 그리고 기본 입력인지 확인하세요.
}
doctor-loading = { $language } 음성 모델을 불러옵니다.
doctor-loading-second = 보조 음성 모델을 불러옵니다.
doctor-offers-a-word = 듣기가 작동합니다. 직접 말해서 확인하려면 다음을 실행하세요: voicegame doctor --listen
doctor-say-a-word = 이제 말해 보세요. 게임할 때 앉는 자리에서 아무 벌집 번호나 말하세요.
doctor-understood = "{ $text }", 이렇게 알아들었습니다.
doctor-unsure = "{ $text }", 이렇게 들렸습니다. 게임에서라면 먼저 되물었을 겁니다.
doctor-not-understood = 목소리는 들렸지만 일부터 육까지의 번호는 없었습니다. 마이크에 더 가까이서 다시 해 보세요.
doctor-heard-nothing = 일부터 육까지의 번호를 듣지 못했습니다. 더 가까이 오거나, 마이크 음량을 올리거나, 다른 마이크를 고르세요.
doctor-level-good = 소리 크기는 충분합니다. 마이크 한계보다 { $decibels }데시벨 낮습니다.
doctor-level-soft = 소리가 작습니다. 마이크 한계보다 { $decibels }데시벨 낮습니다. 더 가까이 오거나 음량을 올리세요.
doctor-no-leak = 스피커 소리가 마이크로 새지 않습니다.
doctor-leak = 스피커 소리가 { $milliseconds }밀리초 늦게 마이크로 샙니다. 감안해서 듣지만, 헤드폰을 쓰면 제 말을 끊기가 더 쉽습니다.
doctor-leak-not-tried = 제가 말하지 않아서 스피커 소리가 마이크로 새는지는 알 수 없습니다.
doctor-summary = { $count ->
    [0] 말로 게임할 준비가 모두 되었습니다.
   *[other] 고칠 것이 { counted } 가지 있습니다.
}
