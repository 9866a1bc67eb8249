"""Names the colours of the art. The SVG files ask for them as `var(--name)`."""

COLOURS = {
    "black": "#000000",
    "white": "#FFFFFF",
    # Cards
    "paper": "#FCFAF4",
    "paper-edge": "#8E897C",
    "ink": "#1B1E28",
    "red": "#C41E32",
    "claret": "#A51F35",
    "wine": "#671225",
    "cut-card": "#F7CE2E",
    "cut-card-edge": "#B8900F",
    # Court figures
    "skin": "#FBE0C4",
    "shade": "#EDC3A0",
    "blush": "#F6B5A4",
    "navy": "#24407E",
    "teal": "#17706E",
    "leaf": "#3E8A54",
    "rust": "#D2532B",
    "cream": "#F7E8C8",
    "mist": "#DFE7EE",
    "blond": "#E8B654",
    "auburn": "#A9532A",
    "chestnut": "#6B4330",
    "grey": "#DDDDE0",
    # Metal
    "gold": "#E9C46A",
    "brass": "#BE9440",
    "silver": "#E3E8EE",
    "steel": "#97A3B3",
    # Chips
    "chip-white": "#ECE9E0",
    "chip-blue": "#2A62B8",
    "chip-green": "#1C9150",
    "chip-purple": "#7140A8",
    "chip-yellow": "#F0BE2C",
    "chip-orange": "#E4702A",
    "chip-sky": "#4DB2DC",
    "chip-pink": "#D8508F",
    # The table and what stands on it
    "felt": "#0D5F42",
    "felt-dark": "#04261C",
    "chalk": "#F2F4F0",
    "leather": "#35241E",
    "leather-light": "#5E463B",
    "leather-dark": "#120B09",
    "wood": "#62321A",
    "wood-light": "#8A4E28",
    "wood-dark": "#3B1C0F",
    "charcoal": "#30343D",
    "well": "#0F1014",
    "acrylic": "#D5F2EC",
}


def rgb(name: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(COLOURS[name][1:])
    return red, green, blue
