import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('rooms', '0003_label_seats'),
    ]

    operations = [
        migrations.CreateModel(
            name='PastWins',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('until', models.DateField()),
                ('counts', models.JSONField(default=dict)),
                ('room', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='past_wins', to='rooms.room')),
            ],
            options={
                'verbose_name_plural': 'past wins',
            },
        ),
    ]
