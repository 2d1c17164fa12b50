"""Give each player the animal in their made-up name, or its nearest. The rest go by their id."""

import string

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

#: Each character, with the animals of release 0.1.0's names that become it.
ANIMALS = {
    "rabbit": "Hare Alpaca Llama",
    "fox": "Fox Ferret Meerkat Lemur",
    "owl": "Owl Eagle Falcon Finch Robin Toucan",
    "hedgehog": "Hedgehog Badger",
    "frog": "Gecko Newt Cricket Dragon",
    "turtle": "Turtle Dolphin Narwhal",
    "mouse": "Bee Otter",
    "cat": "Lynx Cheetah Tiger",
    "bear": "Panda Koala Wombat Bison Moose",
    "duck": "Heron Kiwi",
    "penguin": "Penguin Puffin Seal",
    "lion": "Lion Giraffe Zebra",
}


def choose_characters(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    players = apps.get_model("accounts", "Player").objects.using(schema_editor.connection.alias)
    signs = string.ascii_lowercase + string.digits
    for index, character in enumerate(ANIMALS):
        players.filter(pk__regex=f"[{signs[index :: len(ANIMALS)]}]$").update(character=character)
    for character, animals in ANIMALS.items():
        players.filter(name__regex=f" ({animals.replace(' ', '|')})$").update(character=character)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_devices_and_cards")]
    operations = [migrations.RunPython(choose_characters, migrations.RunPython.noop)]
