from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# No real name contains one of these.
ANYWHERE = """
arsehole asshole bastard bitch blowjob bollock bullshit dickhead faggot fuck handjob
jerkoff nigger pedophile paedophile pussy retard shitface shithead vagina whore
"""
# Real names contain these: Cassie, Hancock, Yamashita, Scunthorpe, Nazira, Dildora, Titus, Sexton.
WHOLE_WORDS = """
arse ass boob chink cock cunt dildo fag hitler kike nazi nigga paki penis piss porn rape rapist
sex sexy shit shitty slut spic tit tranny twat wank wanker
"""


def add_words(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    blocked_word = apps.get_model("accounts", "BlockedWord")
    blocked_word.objects.using(schema_editor.connection.alias).bulk_create(
        blocked_word(word=word, anywhere=words is ANYWHERE)
        for words in (ANYWHERE, WHOLE_WORDS)
        for word in words.split()
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    operations = [migrations.RunPython(add_words, migrations.RunPython.noop)]
