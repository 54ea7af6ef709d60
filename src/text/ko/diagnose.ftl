diagnose-correct = 답 { $answered }개가 모두 맞습니다. 이 입력들만 확인한 결과이며, 실수를 드러내는 입력은 `yut suite`로 볼 수 있습니다.
diagnose-wrong = 입력 { $answered }개 중 { $wrong }개에서 틀렸습니다.
diagnose-explained = 아래 실수 { $count }가지로 모든 답이 그대로 재현됩니다.
diagnose-ambiguous = 단정하기에는 근거가 부족합니다. 가장 그럴듯한 설명은 다음과 같습니다.
diagnose-ambiguous-form = 실수의 유형은 좁혀졌지만 정확한 형태까지는 가릴 수 없습니다. 가장 그럴듯한 설명은 다음과 같습니다.
diagnose-unexplained = yut이 아는 규칙 오류로는 이 답들이 재현되지 않습니다. 규칙을 잘못 안 것이 아니라 구현상의 실수일 수 있습니다.
diagnose-others = 다음 설명으로도 모든 답이 재현됩니다.
diagnose-next = 다음 입력에 대한 프로그램의 답을 추가하면 어느 쪽인지 알 수 있습니다.
diagnose-counterexample = 입력 { $dice }에서 프로그램의 답은 { $got }, 정답은 { $right }입니다.
diagnose-lesson = 그래서 입력 { $dice }의 답이 { $got }점으로 나옵니다. 정답은 { $right }점입니다.
diagnose-mistaken-play = 잘못된 진행
diagnose-right-play = 최선의 진행

## The faulty move: in the mistaken play if the answer is too high, and otherwise in the best play

fault-moves-finished = { $turn }번째 턴에 이미 도착한 { $piece }번 말을 골라 턴을 그냥 넘깁니다.
fault-loses-turn = { $turn }번째 턴에 { $square } 칸의 { $other }번 말에 막힌 { $piece }번 말을 골라 턴을 그냥 넘깁니다.
fault-shares = { $turn }번째 턴에 { $other }번 말이 이미 있는 { $square } 칸으로 { $piece }번 말을 옮깁니다.
fault-refuses = 최선의 진행은 { $turn }번째 턴에 { $piece }번 말을 { $from } 칸에서 { $square } 칸으로 옮깁니다. 규칙에 맞는 이동인데 프로그램은 이 수를 놓칩니다.
fault-lands = { $turn }번째 턴에 { $piece }번 말을 { $from } 칸에서 { $mistaken } 칸으로 옮기지만, { $die }의 눈으로 가는 곳은 { $real } 칸입니다.
fault-scores = { $turn }번째 턴에 { $piece }번 말을 { $square } 칸으로 옮기며 { $mistaken }점을 더하지만, 실제로는 { $real }점입니다.

## What unexplained answers show

symptom-not-deterministic = 실행할 때마다 답이 달라집니다. 입력 { $dice }의 답이 한 번은 { $first }, 한 번은 { $second }입니다. 초기화하지 않은 변수나 배열 범위 밖 접근이 흔한 원인입니다.
symptom-impossible = 입력 { $dice }에서 낸 { $got }점은 어떻게 해도 나올 수 없는 점수입니다. 배열 범위 밖 접근이나 초기화하지 않은 변수가 흔한 원인입니다.
symptom-constant = 모든 입력에서 답이 { $got }입니다. 주사위를 읽는지, 탐색이 실행되는지 확인하세요.
symptom-zeros = 입력 { $count }개에서 답이 0입니다. 탐색이 마지막 턴까지 가지 못한 것입니다. 방문 표시나 카운터를 되돌리지 않았거나 한 번 더 되돌린 경우가 흔합니다.
symptom-too-high = 틀린 답이 모두 정답보다 큽니다. 규칙에 없는 이동을 한다는 뜻입니다. 백트래킹 뒤에 위치, 경로, 점수를 복구하지 않았거나 칸을 너무 일찍 비운 경우가 흔합니다.
symptom-too-low = 틀린 답이 모두 정답보다 작습니다. 가능한 진행을 놓친다는 뜻입니다. 백트래킹 뒤에 방문 표시를 지우지 않았거나, 반복문을 일찍 빠져나왔거나, 탐색 대신 그리디로 고른 경우가 흔합니다.
symptom-high-and-low = 정답보다 큰 답도 있고 작은 답도 있습니다. 백트래킹 뒤에 상태(위치, 경로, 방문 표시, 점수)를 복구하지 않았거나 게임판에 오류가 여러 개 있는 경우가 흔합니다.
symptom-nearly = 다음 설명이 가장 가깝고, 답 { $misses }개만 어긋납니다.
