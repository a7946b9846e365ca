# Whether today's result has every value of the old one, $old[0], under the same name.
def differences($new):
  if . == $new then empty
  elif type != "array" and type != "object" then []
  else keys[] as $key | [$key] + (.[$key] | differences(try $new[$key] catch null))
  end;

# The corrections since: a heading that did not mention the indices, errors of index plays that took
# occurrences as independent, the names of a lone player's charts and of a program, and what is said
# of a ramp: its finding, a yes that its interval did not bear out, and how found ones are compared.
def corrected($new):
  if .settings.indices[0]
  then .finding |= sub("(?<who>flat bets, [^ ]*) expects"; "\(.who) with its indices expects")
  else . end
  | if $new.settings.strategies // [] | any(startswith("best:alone"))
    then walk(strings |= sub("\\bbest(?<rest>$|:margin| has|\\))"; "best:alone\(.rest)")) | del(.checksum)
    else . end
  | if .command == "advise" then .finding |= sub("^Play S2 or S9, (?<same>.*: ).*";
      "Play S2, S9 or S13, \(.same)the best and the worst of them differ by 33 ± 96 points.") else . end
  | if $new.settings.fingerprints then del(.checksum) else . end
  | if .settings.strategies[0] == "me=exec:LEVEL=easy ./player"
    then .settings.strategies[0] = "me" | .settings.versions[0] = $new.settings.versions[0] | del(.checksum)
    else . end
  | if .command == "bets"
    then (., .points[]?) |= (del(.finding) | del(.risk_limit | select(. and .is_met == "yes") | .is_met))
      | del(.points[]? | select(.settings.bets | not) | .difference)
    else . end
  | if .command == "indices" and ((.tallies | length) as $kept | $new.tallies[$kept:] | any(. != "0"))
    then del(.indices[] | (.crossing, .gain) | (.se, .low, .high))
    else . end;

. as $new
| $old[0]
| del(.run, .points[]?.run)
| corrected($new)
| if .format_version == $new.format_version then . else del(.format_version, .checksum) end
| [differences($new)]
| if . == [] then empty else error("these differ: \(.[:5])") end
