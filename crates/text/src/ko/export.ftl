## yut export

help-export = 채점기에 올릴 문제 패키지(지문, 테스트, 풀이) 만들기
help-export-format = oj, cph, kattis, kattis-2025 중 하나
help-export-path = 폴더 또는 .zip 파일. cph는 테스트만 담은 .json도 가능
help-export-example =
    yut export --format kattis diceyut.zip
    yut export --format oj practice --game mine.toml
    yut export --format cph tests.json

export-to-output = 표준 출력으로는 cph 형식만 내보낼 수 있습니다. 폴더나 .zip 파일을 지정하세요
export-in-the-way = { $path }: `yut export`로 만든 파일이 아니어서 덮어쓰지 않습니다. 이 파일을 옮기거나 다른 경로를 지정하세요
export-short-name = { $path }: Kattis 도구가 받지 않는 폴더 이름입니다. `diceyut`처럼 영문 소문자와 숫자만 쓰세요
export-archive-name = { $path }: `diceyut.zip`처럼 이름을 바꾸세요. DOMjudge는 파일 이름에서 영문, 숫자, -, _만 남겨 문제 ID로 쓰고, 남는 글자가 없으면 받지 않습니다
export-oj = 테스트는 `oj test -N -c ./프로그램`으로 돌리세요. -N이 없으면 답 뒤에 줄바꿈이 없을 때 오답이 됩니다
export-time-factors = 지문에는 언어별 추가 시간이 적혀 있지만 DOMjudge는 저절로 적용하지 않습니다. 언어마다 time factor를 설정하세요: { $factors }
export-verify = 검증할 때는 `verifyproblem -t { $seconds }`처럼 시간 제한을 지정하세요. -t가 없으면 도구가 시간 제한을 따로 계산합니다
export-license = 직접 만든 게임판이므로 problem.yaml에 `license`와 `rights_owner`를 적어 주세요

## Notes for the teacher, inside a package

export-case = { $clause } 것처럼 동작하는 프로그램을 걸러 냅니다.
export-accepted = 주사위를 읽고, 얻을 수 있는 최고 점수를 출력합니다.
export-rejected = 틀린 풀이입니다. { $clause } 것처럼 동작합니다. { $case } 테스트에서 { $wrong }점을 출력하지만 정답은 { $right }점입니다.

## The statement

statement-language = 한국어
statement-limits = 시간 제한: { $seconds }초 ({ $longer }). 메모리 제한: { $megabytes } MB ({ $larger }).
statement-opening = 아래 게임판에서 혼자 하는 놀이입니다. 시작 칸에 말 { $pieces }개를 놓고 { $turns }턴 동안 진행하며, 턴마다 주사위에서 나올 눈은 미리 알고 있습니다.
statement-rule-turn = 턴마다 아직 도착하지 않은 말을 하나 골라, 주사위 눈만큼 반드시 움직여야 합니다.
statement-rule-road = 말은 화살표를 따라 한 칸씩 나아갑니다.
statement-rule-shortcut = 말은 보통 길(가는 빨간 화살표)을 따라 한 칸씩 나아갑니다. 다만 지름길(굵은 파란 화살표)이 있는 칸에서 출발할 때는 반드시 지름길로 들어갑니다. 그런 칸을 지나가기만 할 때는 지름길을 타지 않습니다.
statement-rule-finish = 도착 칸에 닿은 말은 눈이 남아도 거기서 멈춥니다. 도착한 말은 다시 고를 수 없습니다.
statement-rule-blocking = 다른 말을 지나칠 수는 있지만, 이미 다른 말이 있는 칸에서 멈추게 되는 말은 고를 수 없습니다. 시작 칸과 도착 칸에는 말이 여러 개 있어도 됩니다.
statement-rule-score = 말이 멈춘 칸에 적힌 수만큼 점수를 얻고, 도착 칸은 0점입니다. 적힌 수가 같아도 위치가 다르면 서로 다른 칸입니다.
statement-rule-end = 마지막 턴을 마치거나 그 전에 모든 말이 도착하면 놀이가 끝납니다.
statement-task = 얻을 수 있는 점수의 최댓값을 구하세요.
statement-input-heading = 입력
statement-input = 첫째 줄에 주사위에서 나올 눈 { $turns }개가 순서대로 공백으로 구분되어 주어집니다. 눈은 1 이상 { $faces } 이하의 정수입니다.
statement-output-heading = 출력
statement-output = 얻을 수 있는 점수의 최댓값을 출력합니다.
statement-samples-heading = 예제
statement-worked = 첫 번째 예제에서는 말에 1번부터 번호를 붙이고 { $order }번 순서로 움직이면 { $sum } = { $total }점으로 최고 점수가 됩니다.
statement-table = 표로 본 게임판
help-export-sample = 기본 예제 대신 쓸 예제. 여러 번 줄 수 있습니다
help-export-time-limit = 시간 제한(정수 초, 기본값: 2)
export-has-solution = 이 패키지는 채점 서버용이고 정답 코드가 들어 있습니다. 학생에게 주지 마세요
