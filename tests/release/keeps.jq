# Whether today's result has every value of the old one, $old[0], under the same name.
def is_leaf: type != "array" and type != "object";

. as $new
| $old[0]
| del(.run)
| if .format_version == $new.format_version then . else del(.format_version, .checksum) end
| [paths(is_leaf) as $path | select(getpath($path) != ($new | getpath($path))) | $path]
| if . == [] then empty else error("these differ: \(.[:5])") end
