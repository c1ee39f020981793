#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QMenuBar>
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

    static void checkLetters(const QWidget& menu)
    {
        QSet<QKeySequence> taken;
        QStringList texts;
        std::ranges::transform(menu.actions(), std::back_inserter(texts), &QAction::text);
        QVERIFY(!texts.isEmpty());
        for (const QAction* entry : menu.actions()) {
            // The pages have function keys instead.
            if (entry->isSeparator() || entry->objectName().endsWith("Page"))
                continue;
            const QKeySequence letter = QKeySequence::mnemonic(entry->text());
            QVERIFY2(!letter.isEmpty() && !taken.contains(letter),
                     qPrintable(entry->text() + " among " + texts.join(' ')));
            taken << letter;
        }
    }

private slots:
    void textKeepsItsContrastOnEveryTint()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            QList<QColor> inks{theme.ink, theme.muted, theme.player};
            QList<QColor> tints{theme.surface, theme.window, theme.shade, theme.selection, theme.houses};
            for (const Theme::Pair& pair :
                 {theme.row, theme.column, theme.box, theme.placed, theme.clash, theme.guess}) {
                inks << pair.ink;
                tints << pair.tint;
            }
            for (const QColor& ink : inks)
                for (const QColor& tint : tints)
                    QVERIFY2(contrast(ink, tint) >= 4.5, qPrintable(ink.name() + " on " + tint.name()));
            for (int colour = 0; colour < colourCount; ++colour)
                for (const QColor& ink :
                     {theme.ink, theme.muted, theme.player, theme.teal.ink, theme.colour(colour).ink})
                    QVERIFY2(contrast(ink, theme.colour(colour).tint) >= 4.5,
                             qPrintable(ink.name() + " on " + theme.colour(colour).tint.name()));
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

    void everyMenuEntryHasALetterOfItsOwn()
    {
        const Driver driver;
        driver.paste(lines::easy);
        driver.choose("fillNotes");
        for (const char* language : {"language-ca", "language-es", "language-en"})
            for (const char* page : {"playPage", "review", "watchPage", "createPage"}) {
                driver.choose(language);
                driver.choose(page);
                checkLetters(*driver.window().findChild<QMenuBar*>());
                for (const QAction* title : driver.window().findChild<QMenuBar*>()->actions()) {
                    emit title->menu()->aboutToShow();
                    checkLetters(*title->menu());
                }
            }
    }
};

PASAPAS_TEST(ShellTest)

} // namespace pasapas::test

#include "shell_test.moc"
