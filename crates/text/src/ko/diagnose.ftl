help-diagnose-verbose = 게임판과 말의 이동, 규칙까지 보기

## How sure the diagnosis is

diagnose-correct = 답 { $answered }개가 모두 맞습니다. 다만 이 입력들만 확인한 결과입니다. 실수를 잡아내는 입력은 `yut suite`로 볼 수 있습니다.
diagnose-wrong = 입력 { $answered }개 중 { $wrong }개 오답.
diagnose-explained = 원인은 아래 { $count }가지이며, 고치면 더 나올 수도 있습니다.
diagnose-ambiguous = 아직 확실하지는 않지만, 원인은 이것일 가능성이 가장 큽니다.
diagnose-ambiguous-form = 어떤 유형의 실수인지는 분명하지만 세부 내용은 조금 다를 수 있습니다.
diagnose-in-part = 대부분은 아래 실수 때문입니다. 나머지는 수가 적어 원인을 알 수 없습니다.
diagnose-too-few = 이것만으로는 어떤 실수인지 알 수 없습니다.
diagnose-unexplained = yut이 아는 실수 중에는 들어맞는 것이 없습니다.
diagnose-others = 다음과 같은 실수여도 똑같은 답이 나옵니다.
diagnose-next = 다음 입력도 돌려 보고 답을 추가하면 확실해집니다.
diagnose-counterexample = 입력이 { $dice }일 때 정답은 { $right }인데 프로그램의 답은 { $got }입니다.
diagnose-more = `--verbose`를 붙이면 게임판에서 말의 이동을 볼 수 있습니다.

## The plays

diagnose-mistaken-play = 프로그램이 고른 이동
diagnose-right-play = 정답이 나오는 이동
diagnose-marked = 아래에 표시한 턴입니다.
diagnose-prepares = 이 이동으로 점수를 더 얻을 수 있어서, 프로그램은 그 앞 턴부터 정답과 다르게 움직입니다.
diagnose-avoids = 프로그램은 이 이동으로 이득을 볼 수 없으니 그 앞 턴부터 정답과 다르게 움직입니다.

## The faulty move, in the program's play, when its answer is too high

fault-skips-finished = 프로그램은 { $turn }턴에 이미 도착한 { $piece }번 말을 골라 턴을 그냥 넘깁니다.
fault-moves-finished = 프로그램은 { $turn }턴에 이미 도착한 { $piece }번 말을 { $to } 칸으로 옮깁니다.
fault-extra-piece = 프로그램은 { $turn }턴에 있지도 않은 { $piece }번 말을 움직입니다.
fault-displaced = 프로그램은 { $turn }턴에 { $piece }번 말을 { $from } 칸에서 출발시키지만, 이때 그 말은 { $real } 칸에 있어야 합니다.
fault-loses-turn = 프로그램은 { $turn }턴에 { $at } 칸의 { $other }번 말에 막힌 { $piece }번 말을 골라 턴을 그냥 넘깁니다.
fault-shares = 프로그램은 { $turn }턴에 { $other }번 말이 서 있는 { $to } 칸으로 { $piece }번 말을 옮깁니다.
fault-evades = 프로그램은 { $turn }턴에 { $at } 칸의 { $other }번 말에 막혀 고를 수 없는 { $piece }번 말을 { $to } 칸으로 옮깁니다.
fault-strays = 프로그램은 { $turn }턴에 { $piece }번 말을 { $from } 칸에서 { $to } 칸으로 옮기지만, { $die }칸을 가면 { $real } 칸입니다.
fault-overscores = 프로그램은 { $turn }턴에 { $piece }번 말을 { $to } 칸으로 옮기며 { $gain }점을 더하지만, 실제로는 { $real }점입니다.

## The faulty move, in the best play, when the answer is too low

fault-best-move = 정답을 내려면 { $turn }턴에 { $piece }번 말을 { $from } 칸에서 { $to } 칸으로 옮깁니다({ $gain }점).
fault-refuses = 프로그램은 이 이동을 할 수 없다고 봅니다.
fault-lacks-piece = 프로그램에는 이 말이 없습니다.
fault-misdirects = 프로그램에서는 이 말이 { $mistaken } 칸으로 갑니다.
fault-underscores = 프로그램은 이 이동을 { $mistaken }점으로 칩니다.
fault-skips-die = 프로그램은 이 주사위를 쓰지 않습니다.
fault-overlooks = 프로그램은 여기서 다른 말을 고른 경우를 답으로 냅니다.

## What unexplained answers show

symptom-not-deterministic = 실행할 때마다 답이 달라집니다. 입력이 { $dice }일 때 한 번은 { $first }, 한 번은 { $second }입니다. 초기화하지 않은 변수나 배열 범위를 벗어난 접근이 흔한 원인입니다.
symptom-impossible = 입력이 { $dice }일 때 출력한 { $got }점은 어떻게 해도 나올 수 없는 점수입니다. 배열 범위를 벗어난 접근이나 초기화하지 않은 변수가 흔한 원인입니다.
symptom-constant = 어떤 입력에도 답이 { $got }입니다. 주사위를 제대로 읽는지, 탐색이 실행되기는 하는지 확인하세요.
symptom-nearly = 답 { $misses }개만 빼면 다음 실수와 들어맞으므로, 이것이 원인의 일부로 보입니다.
symptom-common-squares = 정답을 내려면 { $squares } 칸에 멈춰야 하는 입력에서 유독 많이 틀립니다. 그 칸에 들어가고 나오는 이동을 확인하세요.
symptom-zeros = 입력 { $count }개에서 답이 0입니다. 탐색이 마지막 턴까지 가지 못했다는 뜻입니다.
symptom-too-high = 틀린 답이 모두 정답보다 큽니다. 규칙에 어긋나는 이동을 하거나 점수를 더 많이 더한다는 뜻입니다.
symptom-too-low = 틀린 답이 모두 정답보다 작습니다. 가능한 경우를 놓치거나 점수를 덜 더한다는 뜻입니다.
symptom-high-and-low = 정답보다 큰 답도 있고 작은 답도 있습니다. 규칙에 어긋나는 이동도 하고, 가능한 경우를 놓치기도 한다는 뜻입니다.
fault-stays = 프로그램은 { $turn }턴에 { $piece }번 말을 { $from } 칸에 그대로 두지만, { $die }칸을 가면 { $real } 칸입니다.
