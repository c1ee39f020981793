#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QTimer>
#include <QToolButton>
#include <cmath>

namespace pasapas::test {

class ShellTest : public QObject {
    Q_OBJECT

    static double luminance(const QColor& colour)
    {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    }

    static double contrast(const QColor& a, const QColor& b)
    {
        return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
    }

private slots:
    void textKeepsItsContrastOnEveryTint()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            QList<QColor> inks{theme.ink, theme.muted, theme.player};
            QList<QColor> tints{theme.surface, theme.window, theme.shade, theme.selection};
            for (const Theme::Pair& pair :
                 {theme.row, theme.column, theme.box, theme.placed, theme.clash, theme.guess}) {
                inks << pair.ink;
                tints << pair.tint;
            }
            for (const QColor& ink : inks)
                for (const QColor& tint : tints)
                    QVERIFY2(contrast(ink, tint) >= 4.5, qPrintable(ink.name() + " on " + tint.name()));
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5);
        }
    }

    void everyPageFitsASmallScreenInEveryLanguage()
    {
        const Driver driver;
        for (const char* language : {"language-ca", "language-es", "language-en"})
            for (const char* page : {"playPage", "watchPage", "learnPage", "createPage", "myGames"}) {
                driver.choose(language);
                driver.choose(page);
                QCoreApplication::processEvents();
                QCOMPARE(driver.window().size(), QSize(1280, 690));
                QVERIFY(driver.board().width() > 450);
                for (const QToolButton* button : driver.window().findChildren<QToolButton*>())
                    if (button->isVisible() && !button->text().isEmpty())
                        QVERIFY2(button->width() >= button->sizeHint().width(), qPrintable(button->text()));
            }
    }

    void theWindowOpensNoWiderThanItsPagesNeed()
    {
        const QTemporaryDir home;
        writeFile(home.filePath("settings.ini"), "language=ca\n");
        MainWindow window({home.filePath("settings.ini"), home.filePath("games"), home.filePath("progress.json")});
        window.resize(1000, 600);
        window.show();
        QCOMPARE(window.width(), 1000);
    }

    void settingsAreRemembered()
    {
        Driver driver;
        for (const char* action : {"language-es", "darkTheme", "board/row-column-names"})
            driver.choose(action);
        driver.reopen();
        QCOMPARE(driver.text("title"), "Te toca");
        QCOMPARE(&Theme::current(), &Theme::dark());
        QCOMPARE(driver.board().scene().notation, Notation::RowColumn);
    }

    void movesThatCouldNotBeSavedOutliveANewGame()
    {
        const Driver driver;
        driver.paste(lines::easy);
        const Cell open = driver.game().playable().first();
        {
            const FullDisk full(50);
            driver.click(open);
            driver.type(Digit(1));
            driver.paste(lines::medium);
            QVERIFY(driver.window().session().hasUnsavedMoves());
        }
        driver.choose("fillNotes");
        QVERIFY(!driver.window().session().hasUnsavedMoves());
        std::vector<GameStore::Listed> games = GameStore::list(driver.gamesFolder());
        std::erase_if(games, [](const GameStore::Listed& game) { return game.puzzle != puzzleOf(lines::easy); });
        QCOMPARE(games.size(), 1U);
        QVERIFY(games.front().grid.holds({open, Digit(1)}));
    }

    void aGameLeftUnsavedIsResumedWithItsMoves()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.settle();
        const FullDisk full(50);
        driver.choose("fillNotes");
        driver.paste(lines::medium);
        driver.click("myGames");
        driver.settle();
        QCOMPARE(driver.board().scene().digits, puzzleOf(lines::easy).givens);
        driver.click("choose");
        QCOMPARE(driver.game().puzzle(), puzzleOf(lines::easy));
        QCOMPARE(driver.game().cursor(), 1);
        QVERIFY(driver.window().session().hasUnsavedMoves());
    }

    void progressThatCouldNotBeSavedIsTriedAgainOnQuitting()
    {
        const Driver driver;
        {
            const FullDisk full(10);
            driver.key(Qt::Key_H);
            driver.settle();
            QTRY_VERIFY(driver.text("notice").startsWith("Your progress could not be saved"));
            QString question;
            QTimer::singleShot(0, [&question] {
                auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
                question = box->text();
                box->reject();
            });
            QVERIFY(!driver.window().close());
            QVERIFY(question.contains("your latest times"));
        }
        QVERIFY(driver.window().close());
        QVERIFY(readFile(driver.progressFile()).contains(R"("hinted":1)"));
    }

    void everyMenuEntryHasALetterOfItsOwn()
    {
        const Driver driver;
        QList<QWidget*> menus{driver.window().menuBar()};
        for (const QAction* title : menus.first()->actions()) {
            emit title->menu()->aboutToShow();
            menus << title->menu();
        }
        for (const char* language : {"language-ca", "language-es", "language-en"}) {
            driver.choose(language);
            for (const QWidget* menu : menus) {
                QSet<QKeySequence> taken;
                for (const QAction* entry : menu->actions()) {
                    // The pages have function keys instead.
                    if (entry->isSeparator() || entry->objectName().endsWith("Page"))
                        continue;
                    const QKeySequence letter = QKeySequence::mnemonic(entry->text());
                    QVERIFY2(!letter.isEmpty() && !taken.contains(letter), qPrintable(entry->text()));
                    taken << letter;
                }
            }
        }
    }

    void aDamagedSaveIsReported()
    {
        Driver driver;
        const QDir games(driver.gamesFolder());
        writeFile(games.filePath("z.pasapas"), "{");
        QFile damaged(games.filePath("z.pasapas"));
        QVERIFY(damaged.open(QIODevice::ReadWrite));
        QVERIFY(damaged.setFileTime(QDateTime::currentDateTime().addSecs(60), QFileDevice::FileModificationTime));
        driver.reopen();
        QVERIFY(driver.text("notice").contains("z.pasapas.damaged"));
        QVERIFY(driver.game().solutions().unique());
        driver.choose("language-es");
        QVERIFY(driver.text("notice").contains("z.pasapas.damaged"));
        QVERIFY(!driver.text("notice").contains("saved game") && !driver.text("notice").contains("cut short"));
    }
};

PASAPAS_TEST(ShellTest)

} // namespace pasapas::test

#include "shell_test.moc"
