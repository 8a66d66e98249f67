#!/bin/bash
# Opens the workbench when it is double-clicked in the Finder.
exec "$(dirname "$0")/gargoyle" edit
