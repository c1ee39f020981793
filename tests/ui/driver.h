#pragma once

#include "tests/support/puzzles.h"
#include "ui/board/board_widget.h"
#include "ui/shell/main_window.h"

#include <QTemporaryDir>

namespace pasapas::test {

/// Waits for it. Under Wayland, Qt's own call waits only until the window shows.
bool becomesActive(const QWidget* window);

/// The real window in a folder of its own, worked as a player would work it.
class Driver {
public:
    Driver() { reopen(); }

    /// Starts the program again without closing it first, as after a kill.
    void reopen();
    MainWindow& window() const { return *window_; }
    const Game& game() const { return window_->session().game(); }
    QString gamesFolder() const { return home_.filePath("games"); }

    QString progressFile() const { return home_.filePath("progress.json"); }

    /// The one with that name that is showing, or null.
    QWidget* shown(const char* name) const;
    template <typename Widget>
    Widget& the(const char* name) const
    {
        auto* widget = qobject_cast<Widget*>(shown(name));
        if (widget == nullptr)
            qFatal("No %s is showing", name);
        return *widget;
    }
    BoardWidget& board() const;
    /// A label's words without their markup; empty if it is not showing.
    QString text(const char* name) const;

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(Digit digit, Qt::KeyboardModifiers modifiers = {}) const;
    void click(const char* name) const;
    void click(Digit digit) const;
    void click(Cell cell, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(const std::vector<Cell>& cells) const;
    void doubleClick(Cell cell) const;
    void rightClick(Cell cell) const;
    /// On a small digit.
    void clickNote(Candidate note, Qt::MouseButton button = Qt::LeftButton) const;
    /// Chooses an entry of a menu.
    void choose(const char* action) const;
    /// Presses a button that asks first, and agrees.
    void clickAndConfirm(const char* name) const;
    void paste(const QString& text) const;
    /// Waits for all background work.
    void settle() const;
    /// With the arrow keys.
    void goTo(Cell cell) const;

private:
    QTemporaryDir home_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace pasapas::test
