# Reads Google Benchmark's JSON: a table of rates, and a comparison of two runs.

def median: sort | (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2;
def left($width): . + " " * ([$width - length, 1] | max);
def right($width): " " * ([$width - length, 1] | max) + .;
def tenths: . * 10 | round | "\(. / 10 | floor).\(. % 10)";

def amount:
  if . >= 1e9 then "\(. / 1e9 | tenths)G"
  elif . >= 1e6 then "\(. / 1e6 | tenths)M"
  elif . >= 1e3 then "\(. / 1e3 | tenths)k"
  else tenths end;

# {"blackjack_sim/avx2/players:1": [rate, ...]}, in the order of registration.
def rates:
  [.benchmarks[] | select(.items_per_second and .run_type == "iteration")]
  | sort_by(.family_index)
  | reduce .[] as $run ({}; .[$run.run_name | rtrimstr("/real_time")] += [$run.items_per_second]);

def hundredths: . * 100 | round | "\(. / 100 | floor).\(. % 100 / 10 | floor)\(. % 10)";

# {"blackjack_sim players:1": {"avx2": rate, ...}, ...}
def medians:
  rates | reduce to_entries[] as $entry ({};
    ($entry.key | split("/")) as $parts
    | .[$parts | del(.[1]) | join(" ")][$parts[1]] = ($entry.value | median));

def variants:
  reduce (.[] | keys_unsorted[]) as $name ([]; . + ([$name] - .)) | sort_by([. == "limit", . != "plain"]);

def table:
  medians | variants as $variants
  | ("items a second" | left(28)) + ($variants | map(right(if . == "plain" then 8 else 15 end)) | add),
    (to_entries[] | .value as $row | (.key | left(28)) + ([$variants[]
      | ($row[.] // null | if . then amount else "" end | right(8))
        + if . == "plain" then ""
          elif $row.plain and $row[.] then "\($row[.] / $row.plain | tenths)x" | right(7)
          else "" | right(7) end] | add));

# Two threads against one, and ten times the input against the usual.
def scaling:
  medians as $all | ($all | variants) as $variants
  | $all | to_entries[] | select(.key | test(" (threads:2|input:10)$"))
  | .value as $row | $all[.key | sub(":[0-9]+$"; ":1")] as $usual | select($usual)
  | (.key | left(28)) + ([$variants[]
      | (if $row[.] and $usual[.] then $row[.] / $usual[.] | hundredths else "" end | right(8))
        + if . == "plain" then "" else "" | right(7) end] | add);

def report: table, ([scaling] | select(length > 0) | "", "The rate, over that with one thread or the usual input", .[]);

# Mann and Whitney's U as a normal deviate; it is positive when $now is the slower.
def deviate($saved; $now):
  ($saved | length) as $n | ($now | length) as $m
  | ([$saved[] as $a | $now[] | if . < $a then 1 elif . == $a then 0.5 else 0 end] | add)
  | (. - $n * $m / 2) / ($n * $m * ($n + $m + 1) / 12 | sqrt);

# Between runs with the same version of the baselines, their drift is the machine's, and is taken out.
def comparison($file):
  (.context.baselines == $file.context.baselines) as $alike
  | ($file | rates) as $saved | rates | with_entries(select($saved[.key]))
  | ([to_entries[] | select(.key | test("/plain")) | (.value | median) / ($saved[.key] | median)]
     | if length > 0 and $alike then median else 1 end) as $drift
  | {drift: $drift, rows: [to_entries[] | select(.key | test("/(plain|limit)") | not)
      | (.value | map(. / $drift)) as $now
      | {name: .key, change: (($now | median) / ($saved[.key] | median)),
         repeats: ([$now, $saved[.key]] | map(length) | min), deviate: deviate($saved[.key]; $now)}
      | .slower = (.change < 0.95 and .deviate > 3)]};

def verdict($file):
  comparison($file)
  | if (.rows | length) == 0 then error("the two runs share no benchmark")
    elif any(.rows[]; .repeats < 7) then error("a comparison needs 7 repetitions on each side")
    else
      "The machine runs at \(100 * .drift | round)% of its saved speed. Allowing for that:",
      (.rows[] | (.name | left(44)) + ("\(100 * .change | round)%" | right(6))
        + if .slower then "  SLOWER" else "" end),
      if any(.rows[]; .slower) then error("a significant slowdown") else "No significant slowdown." end
    end;
