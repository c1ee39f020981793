#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/board/page.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>

namespace pasapas::test {

class ActionsTest : public QObject {
    Q_OBJECT

    /// The words of the sheet that a key opens, a label to a line.
    static QString sheetOn(const Driver& driver, Qt::Key key)
    {
        driver.key(key);
        QStringList lines;
        for (const QDialog* sheet : driver.window().findChildren<QDialog*>())
            for (const QLabel* label : sheet->findChildren<QLabel*>())
                lines << label->text();
        return lines.join('\n');
    }

private slots:
    void aRowWithASettingShowsAndTurnsIt()
    {
        const QTemporaryDir home;
        Settings settings(home.filePath("settings.ini"));
        QWidget owner;
        ActionTable table(&owner, settings);
        QAction* timer = table.add(HelpTopic::Playing, {.setting = Settings::showTimer});
        QAction* pairs = table.add(HelpTopic::Playing, {.keys = {Qt::Key_T}, .setting = Settings::showPairs});
        table.refresh();
        QVERIFY(timer->isChecked());
        timer->trigger();
        QVERIFY(!timer->isChecked() && !settings.isOn(Settings::showTimer));
        settings.set(Settings::showPairs, true);
        QVERIFY(pairs->isChecked());
        table.setActive(false);
        QVERIFY(timer->isEnabled() && !pairs->isEnabled());
    }

    void rowsWithOneTitleShareASubmenu()
    {
        const QTemporaryDir home;
        Settings settings(home.filePath("settings.ini"));
        QWidget owner;
        ActionTable table(&owner, settings);
        const Wording title = [] { return QString("Tools"); };
        table.addAll(HelpTopic::Playing, {{.name = "a", .section = MenuSection::Notes, .submenu = title},
                                          {.name = "b", .section = MenuSection::Notes},
                                          {.name = "c", .section = MenuSection::Notes, .submenu = title},
                                          {.name = "d", .section = MenuSection::Marks}});
        QMenu menu;
        for (int time = 0; time < 2; ++time)
            fillMenu(menu, table.where([](const auto&) { return true; }));
        QCOMPARE(menu.actions().size(), 4);
        QCOMPARE(menu.actions()[0]->menu()->actions(), (QList{table["a"], table["c"]}));
        QVERIFY(menu.actions()[2]->isSeparator());
        QCOMPARE(menu.findChildren<QMenu*>().size(), 1);
    }

    void onlyPlayIsMadeAtTheStart()
    {
        const Driver driver;
        QCOMPARE(driver.window().findChildren<Page*>().size(), 1);
    }

    void theListOfKeysHasThoseOfEveryPage()
    {
        const Driver driver;
        const QString keys = sheetOn(driver, Qt::Key_F2);
        for (const char* line : {"N\nSwitch the Note tool", "Arrows; with Shift\nMove", "G\nNext guess",
                                 "N\nGo to the next screen", "Ctrl+G\nMy games", "Ctrl+N\nNew game\n"})
            QVERIFY2(keys.contains(line), line);
        QCOMPARE(keys.count("Go to the next tab"), 1);
    }

    void noKeyHasTwoMeaningsOnAPage()
    {
        const Driver driver;
        driver.choose("keys");
        for (const Page* page : driver.window().findChildren<Page*>()) {
            QSet<QKeySequence> taken;
            for (const QAction* action : driver.window().actions() + page->actions())
                for (const QKeySequence& key : action->shortcuts()) {
                    QVERIFY2(!taken.contains(key), qPrintable(action->objectName()));
                    taken << key;
                }
        }
    }
};

PASAPAS_TEST(ActionsTest)

} // namespace pasapas::test

#include "actions_test.moc"
