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
doctor-second-missing = 선택 사항인 보조 음성 모델이 설치되어 있지 않습니다. 더 잘 알아듣게 하려면 다음을 실행하세요: voicegame models install second
doctor-locale-faulty = { $tag } 언어에 문제가 { $count }개 있습니다. 어디인지 보려면 다음을 실행하세요: voicegame locales check
doctor-summary = { $count ->
    [0] 말로 게임할 준비가 모두 되었습니다.
   *[other] 고칠 것이 { counted } 가지 있습니다.
}
