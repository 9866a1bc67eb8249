#!/bin/sh
# Adds Blackjack Trainer to this user's applications menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

# A desktop entry escapes a command twice, as an argument and as a string, and reserves %.
# It is run through env, because GNOME looks for the program before it has unescaped a %.
program=$(printf '%s\n' "$here/BlackjackTrainer" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
icon=$(printf '%s\n' "$here/_internal/icon.png" | sed 's/\\/\\\\/g')

mkdir -p "$menu"
cat > "$menu/BlackjackTrainer.desktop" <<ENTRY
[Desktop Entry]
Type=Application
Name=Blackjack Trainer
Comment=Practise basic strategy and compute the house edge
Exec=env "$program"
Icon=$icon
Categories=Game;CardGame;
StartupWMClass=BlackjackTrainer
ENTRY
printf 'Added. To undo this, delete %s\n' "$menu/BlackjackTrainer.desktop"
