from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('rooms', '0010_choose_dailies'),
    ]

    operations = [
        migrations.AddField(
            model_name='race',
            name='lesson',
            field=models.PositiveIntegerField(default=0),
        ),
    ]
