# Whether today's result has every value of the old one, $old[0], under the same name. The wording
# of a finding may change.
def differences($new):
  if . == $new then empty
  elif type != "array" and type != "object" then []
  else keys[] as $key | [$key] + (.[$key] | differences(try $new[$key] catch null))
  end;

# The corrections since: errors of index plays that took occurrences as independent, the names of a
# lone player's charts and of a program, a yes that a ramp's interval did not bear out, and how ramps
# that were found are compared.
def corrected($new):
  if $new.settings.strategies // [] | any(startswith("best:alone"))
  then walk(strings |= sub("\\bbest(?<rest>$|:margin)"; "best:alone\(.rest)")) | del(.checksum)
  else . end
  | if $new.settings.strategies == ["old.csv"] # the chart that basic was under a Charlie
    then walk(strings |= sub("^basic$"; "old.csv")) | del(.checksum)
    else . end
  | if $new.settings.fingerprints then del(.checksum) else . end
  | if .settings.strategies[0] == "me=exec:LEVEL=easy ./player"
    then .settings.strategies[0] = "me" | .settings.versions[0] = $new.settings.versions[0] | del(.checksum)
    else . end
  | if .command == "bets"
    then (., .points[]?) |= del(.risk_limit | select(. and .is_met == "yes") | .is_met)
      | del(.points[]? | select(.settings.bets | not) | .difference)
    else . end
  | if .command == "indices" and ((.tallies | length) as $kept | $new.tallies[$kept:] | any(. != "0"))
    then del(.indices[] | (.crossing, .gain) | (.se, .low, .high))
    else . end;

. as $new
| $old[0]
| del((., .points[]?) | (.run, .finding, .format_version))
| corrected($new)
| if (.tallies | length) < ($new.tallies | length) then del(.checksum) else . end
| [differences($new)]
| if . == [] then empty else error("these differ: \(.[:5])") end
