# Runs a hook, or the MCP server, of the afterwit that is installed on this machine:
#   sh run.sh session_start TERMINAL
#   sh run.sh allow    lets the agent store and read memories with no permission prompt
#   sh run.sh mcp
# Claude Code copies this folder into its cache, so nothing here may refer to the checkout.

home=$AFTERWIT_HOME
case $home in "~/"*) home=$HOME/${home#"~/"} ;; esac # no shell has read a value from the agent's settings
if [ -z "$home" ]; then
    case $XDG_DATA_HOME in
        /*) home=$XDG_DATA_HOME/afterwit ;;
        *)
            home=$HOME/.local/share/afterwit
            [ -d /System/Library/CoreServices ] && home="$HOME/Library/Application Support/afterwit"
            ;;
    esac
fi

recorded() {
    value=
    [ -r "$home/$1" ] && IFS= read -r value <"$home/$1"
}
recorded interpreter; python=$value
recorded entry-points; entry_points=$value
recorded stopped; stopped_by=$value

missing="afterwit: the plugin found no installed afterwit. Install it and run \`afterwit up\` once; set AFTERWIT_HOME if its home folder is not the usual one."

if [ "$1" = mcp ]; then
    [ -x "$python" ] && AFTERWIT_HOME=$home exec "$python" -P -m afterwit mcp --from-plugin
    echo "$missing" >&2
    exit 1
fi

if [ "$1" = allow ]; then
    [ "$stopped_by" != uninstall ] && [ -x "$python" ] && [ -f "$entry_points/pre_tool_use.py" ] &&
        "$python" -I -S -X utf8 "$entry_points/pre_tool_use.py" --afterwit-home "$home" --setup plugin-tools && exit
# The hooks that `afterwit install` wrote do the same work.
elif [ "$stopped_by" != uninstall ] && ! grep -qsF -e ' --afterwit-home ' \
    "${CLAUDE_CONFIG_DIR:-$HOME/.claude}/settings.json" "$CLAUDE_PROJECT_DIR/.claude/settings.local.json"; then
    if [ -x "$python" ] && [ -f "$entry_points/$1.py" ]; then
        "$python" -I -S -X utf8 "$entry_points/$1.py" --afterwit-home "$home" --setup plugin --terminal "$2" && exit
    fi
    [ "$1" = session_start ] && printf '{"systemMessage": "%s"}\n' "$missing"
fi
# Cursor may run this hook too, and block a tool call if it prints nothing.
case $1 in pre_tool_use | allow) [ -n "$CURSOR_VERSION" ] && echo '{}' ;; esac
cat >/dev/null # the agent reports input that nobody read as an error
