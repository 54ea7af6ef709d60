search-too-large = this game is too large to search: it needs more than { $width } positions at one turn, or { $total } in all; try fewer pieces or turns
sweep-inputs = this game is too large to sweep: it has { $faces }^{ $turns } inputs, and the limit is { $limit }
sweep-positions = this game is too large to sweep: it has more than { $limit } positions
sweep-memory = this game is too large to sweep: it needs more than { $limit } MB for each thread
sweep-solved = Solved { $inputs ->
        [one] the only input
       *[other] all { $inputs } inputs
    }.
sweep-lowest = Lowest answer
sweep-highest = Highest answer
sweep-mean = Mean
sweep-distinct = Distinct answers
sweep-total = Sum of answers
sweep-score-column = Answer
sweep-inputs-column = Inputs

## Squares

square-start = start
square-finish = finish
square-outer = outer-{ $score }
square-inner = inner-{ $score }
