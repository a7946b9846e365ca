# A solution of the Gongzhu problem that passes the statement's sample, and is wrong. To see how:
#
#   riffle gongzhu check -- awk -f examples/wrong-gongzhu.awk
BEGIN { split("-50 -2 -3 -4 -5 -6 -7 -8 -9 -10 -20 -30 -40", heart) }

{
    hearts = points = pig = sheep = doubler = 0
    for (i = 2; i <= NF; i++) {
        if ($i == "S12") pig = 1
        else if ($i == "D11") sheep = 1
        else if ($i == "C10") doubler = 1
        else { hearts++; points += heart[substr($i, 2)] }
    }
    if (hearts == 13) points = pig && sheep ? 500 : 200
    points += 100 * (sheep - pig)
    if (doubler) points = points == 0 ? 50 : 2 * points

    scores = scores (points > 0 ? "+" : "") points (NR % 4 ? " " : "")
    cards += $1
}

NR % 4 == 0 {
    if (cards == 0) exit
    print scores
    scores = ""
    cards = 0
}
