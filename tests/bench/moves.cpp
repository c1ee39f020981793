#include "tests/bench/bench.h"
#include "tests/support/puzzles.h"
#include "ui/board/board_widget.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace pasapas::bench {

/// A move in the real window, from the key to the picture, with its save, in games of different lengths.
void benchMoves(const std::vector<Puzzle>& /*puzzles*/)
{
    for (const int length : {20, 2000, 20'000}) {
        Game game(test::puzzleOf(test::lines::easy), Grade::Easy);
        const auto cells = game.playable().toList();
        // An old wrong digit and an old bookmark are what a search through the history would go furthest for.
        game.write({cells.back()}, DigitSet::upTo(9).without(game.solutions().first[cells.back()]).first());
        game.setBookmark(game.cursor());
        Random random(1);
        while (game.cursor() < length)
            game.write({cells[random.below(20)]}, Digit(random.below(9) + 1));
        const QTemporaryDir home;
        if (const auto problem = GameStore(home.filePath("games")).save(game))
            report("the game was not saved", problem());
        Settings(home.filePath("settings.ini")).set(Settings::showWrongDigits, true);

        MainWindow window({home.filePath("settings.ini"), home.filePath("games"), home.filePath("progress.json")});
        window.resize(1180, 800);
        window.show();
        window.activateWindow();
        QTest::qWait(200);
        window.findChild<BoardWidget*>("playBoard")->select(cells.front());
        std::vector<double> times(200);
        for (int move = 0; double& time : times)
            time = timeOf([&] {
                QTest::keyClick(window.windowHandle(), static_cast<Qt::Key>(Qt::Key_1 + move++ % 9));
                QCoreApplication::processEvents();
            });
        report(QString("moves %1 to %2").arg(length).arg(window.session().game().cursor()), times, 99);
    }
}

} // namespace pasapas::bench
