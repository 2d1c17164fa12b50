from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# No real name contains one of these. Chinese has no spaces, so all its words are here.
ANYWHERE = {
    "es": "chingatumadre gilipollas hijodeputa hijoputa maricón mierda pendeja pendejo",
    "fr": "bougnoule enculé enfoiré filsdepute niquetamère",
    "de": "arschloch hurensohn missgeburt scheisse schlampe schwuchtel siegheil wichser",
    "pt": "arrombado boceta buceta filhodaputa punheta xoxota",
    "ar": "شرموط كسمك كسختك متناك منيوك kosomak sharmouta sharmuta",
    "zh": "操你 肏你 傻逼 傻屄 煞笔 他妈的 你妈的 草泥马 鸡巴 婊子 贱人 王八蛋 狗日的 强奸 黑鬼 支那 脑残 caonima",
}
# Real names and harmless words contain these: Salopek, Computador, Schureman, مكسيم.
WHOLE_WORDS = {
    "es": "cabrón chingar coño culero culo follar joder polla puta puto sudaca verga",
    "fr": "branleur connard connasse couille merde nègre putain pute salaud salope",
    "de": "arsch ficken fotze hure kanake neger nutte spast titten",
    "pt": "caralho cuzão foda foder fodase merda piroca porra viado",
    "ar": "خرا خول زب زبي طيز عاهرة عرص قحبة كس لوطي",
    "zh": "nmsl",
}
#: A doubled letter or an s would otherwise make a blocked word of each.
REAL_NAMES = ["Porras", "Putte"]


def add_words(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """An administrator may have added some already, and theirs stay as they are."""
    database = schema_editor.connection.alias
    blocked_word = apps.get_model("accounts", "BlockedWord")
    words = blocked_word.objects.using(database)
    blocked = {word.casefold() for word in words.values_list("word", flat=True)}
    words.bulk_create(
        blocked_word(word=word, anywhere=lists is ANYWHERE)
        for lists in (ANYWHERE, WHOLE_WORDS)
        for word in " ".join(lists.values()).split()
        if word not in blocked
    )
    for name in REAL_NAMES:
        if name.casefold() not in blocked:
            apps.get_model("accounts", "AllowedName").objects.using(database).get_or_create(name=name)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_language")]
    operations = [migrations.RunPython(add_words, migrations.RunPython.noop)]
