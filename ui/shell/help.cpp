#include "ui/shell/help.h"

#include "ui/common/panel.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>

namespace pasapas {
namespace {

void showSheet(QWidget* window, const QString& title, QLayout* content)
{
    auto* sheet = new QDialog(window);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, sheet, &QDialog::close);
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(14);
    auto* page = new QWidget;
    page->setObjectName(QStringLiteral("page"));
    page->setLayout(content);
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setAccessibleName(title);
    layout->addWidget(scroll);
    layout->addWidget(buttons);
    const int width = std::max(page->minimumSizeHint().width(), sheet->fontMetrics().height() * 30);
    const int height = page->hasHeightForWidth() ? page->heightForWidth(width) : page->sizeHint().height();
    sheet->resize(QSize(width + 60, height + buttons->sizeHint().height() + 50)
                      .boundedTo(window->screen()->availableSize() * 0.9));
    sheet->show();
}

} // namespace

void Help::showGuide(QWidget* window)
{
    auto* layout = new QVBoxLayout;
    const auto section = [layout](const QString& title, const QString& text) {
        QLabel* heading = newTitle("heading");
        QLabel* words = newLabel("words");
        heading->setText(title);
        words->setText(text);
        layout->addWidget(heading);
        layout->addWidget(words);
        layout->addSpacing(10);
    };
    section(tr("Playing"), tr("Select a cell and choose its digit, or choose a digit first and click each cell for it. "
                              "Note jots small digits, and Mark the number shows where a digit can still go. Every "
                              "move is saved and can be undone, and My games keeps them all."));
    section(tr("When you are stuck"), tr("A hint comes in three stages, and you can stop at any of them. If you have "
                                         "made a mistake, it tells you that first. You can also ask why a digit cannot "
                                         "go in a cell. Click the name of a technique to open its lesson."));
    section(tr("Watching"),
            tr("The solver works on your puzzle one step at a time, and never changes your game. Tick the techniques "
               "that it may use. With none ticked it uses backtracking alone, and the search tree shows every guess."));
    section(tr("Learning"), tr("The lessons begin with the rules and end with chains. Practice gives endless positions "
                               "for one technique, and Progress shows your times and what to work on next."));
    section(tr("Your own puzzles"),
            tr("Paste a puzzle, drop a file on the window, or type one in on the Create page. It says whether there is "
               "one solution and, if not, where the typo may be. Its other tabs are tools for setting puzzles."));
    section(tr("On paper"), tr("Print, in the Game menu, gives the position, a booklet of new puzzles with their "
                               "answers, or a worked solution, on paper or as a PDF."));
    showSheet(window, tr("Guide"), layout);
}

void Help::showKeys(QMainWindow* window)
{
    auto* table = new QFormLayout;
    table->setHorizontalSpacing(24);
    const auto row = [table](const QString& keys, const QString& meaning) {
        QLabel* left = newMutedLabel("keys", false);
        QLabel* right = newLabel("meaning", false);
        left->setText(keys);
        right->setText(meaning);
        table->addRow(left, right);
    };
    const auto section = [table](const QString& title) {
        QLabel* heading = newTitle("heading");
        heading->setText(title);
        heading->setContentsMargins(0, table->rowCount() > 0 ? 12 : 0, 0, 0);
        table->addRow(heading);
    };
    section(tr("Playing"));
    row(tr("Arrows; with Shift"), tr("Move; select several cells"));
    row(QStringLiteral("1–9"), tr("Write a digit or, with no cell selected, take it in hand"));
    row(tr("1, then 0 to 6"), tr("Write a digit from 10 to 16"));
    row(tr("Enter or Space"), tr("Write the digit in hand, or the marked one"));
    row(tr("Shift or Ctrl with a digit"), tr("Mark or unmark a note"));
    row(QStringLiteral("N; M"), tr("Switch the Note tool; switch the Mark tool"));
    row(tr("Esc"), tr("Unmark, close the hint, or select nothing"));
    row(tr("Delete, Backspace or 0"), tr("Erase"));
    row(tr("Shift with N; with K"), tr("Fill in the notes; check all digits"));
    row(QStringLiteral("K; P"), tr("Check the selected cell; pause"));
    section(tr("When you are stuck"));
    row(QStringLiteral("H"), tr("Get a hint; again for more, and at the end to apply it"));
    row(tr("Shift with H"), tr("Get a hint about the selected cell"));
    row(QStringLiteral("E"), tr("List every step available"));
    row(tr("W, then a digit"), tr("Ask why that digit cannot go in the selected cell"));
    row(tr("Page Down, Page Up"), tr("Follow a chain one line at a time"));
    row(tr("Shift with Page Down"), tr("Show every line"));
    row(tr("In an outline: arrows; Enter"), tr("Choose, fold or unfold a part; go there"));
    row(QStringLiteral("L"), tr("Open the lesson on the technique being shown"));
    row(tr("C; with Shift"), tr("Take a colour, or the next; clear the colours"));
    row(tr("B; with Shift"), tr("Set or remove the bookmark; go back to it"));
    row(QStringLiteral("T"), tr("Show the cells with two candidates"));
    section(tr("Watching"));
    row(tr("Space"), tr("Set the solver going, or pause it"));
    row(tr("Left, Right, G"), tr("Step back, step on, go to the next guess"));
    row(tr("Home, End"), tr("Go to the first or the last step"));
    row(tr("In the tree: arrows, + and −"), tr("Look around; zoom in and out"));
    row(tr("In the tree: Page Down, Page Up"), tr("Choose the next or the previous node"));
    row(tr("In the tree: Enter; F"), tr("Go to the chosen node; fold or unfold its dead branch"));
    section(tr("Learning"));
    row(tr("H, N, Backspace"), tr("Get help or go on; next screen; previous screen"));
    section(tr("Your own puzzles"));
    row(tr("0 or Space; Backspace"), tr("Leave the cell blank; go back a cell"));
    section(tr("The window"));
    row(tr("Tab; Alt with a menu's letter"), tr("Go to the next control; open that menu"));
    row(tr("Ctrl with Tab"), tr("Go to the next tab beside the board"));
    // These differ between systems, so the menus are asked.
    for (const QAction* title : window->menuBar()->actions())
        for (const QAction* entry : title->menu()->actions())
            if (const QKeyCombination key = entry->shortcut()[0];
                key.keyboardModifiers().testFlag(Qt::ControlModifier) ||
                (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F12))
                row(QKeySequence(key).toString(QKeySequence::NativeText), entry->iconText());
    showSheet(window, tr("Keys"), table);
}

void Help::showAbout(QWidget* window)
{
    QLabel* name = newTitle("name");
    name->setText(QStringLiteral("Pas a Pas ") + QCoreApplication::applicationVersion());
    QLabel* words = newLabel("about");
    words->setText(
        tr("A sudoku game that teaches. Play, ask for a hint when you are stuck, and watch the solver work one "
           "deduction at a time."));
    auto* layout = new QVBoxLayout;
    layout->addWidget(name);
    layout->addWidget(words);
    showSheet(window, tr("About Pas a Pas"), layout);
}

} // namespace pasapas
