#pragma once

#include "core/explain/explanation.h"
#include "core/formats/reading.h"
#include "core/learn/path.h"
#include "core/search/solver.h"
#include "ui/board/board_widget.h"
#include "ui/common/actions.h"
#include "ui/common/notice.h"
#include "ui/common/settings.h"
#include "ui/paint/tree_drawing.h"

class QTabWidget;

namespace pasapas {

/// A page of the window: a square board, and a column with its controls, its cards and its foot.
///
/// What a page is about is kept in a state with no widget. Its actions change that state, and `render` shows it.
class Page : public Panel {
    Q_OBJECT

public:
    /// For the window's header.
    virtual QString status() const = 0;
    const Scene& scene() const { return board_->scene(); }
    /// They work only while this page is showing.
    ActionTable& actionTable() const { return *actions_; }
    QAction* action(QAnyStringView name) const { return (*actions_)[name]; }

    /// Why there is no puzzle here to copy, export, save or print, if there is none.
    virtual Wording whyNoPuzzle() const { return {}; }
    /// What the page is about, as it would be saved. Unless the page knows better, that is what its board shows.
    virtual Game shownGame() const;
    /// The same, as it would be copied, exported or printed.
    virtual Sheet shownSheet() const;
    /// The search tree, if the page has one that branches.
    virtual std::optional<TreeShot> shownTree() const { return std::nullopt; }
    /// Takes a puzzle that was pasted or opened, if the page has a use for it other than a new game.
    virtual bool take(const Sheet& /*sheet*/) { return false; }
    /// Takes pasted text that is a chain, if the page can judge one.
    virtual bool takeChain(const QString& /*text*/) { return false; }
    /// Whether a new game would show here.
    virtual bool showsGameInHand() const { return false; }

    Notice& notice() const { return *notice_; }
    /// Places another message next to the notice.
    void addMessage(QWidget* message) { cards_->insertWidget(cards_->indexOf(notice_), message); }

signals:
    void statusChanged();
    void lessonRequested(pasapas::Topic topic);
    void taskRequested(const pasapas::Task& task);
    /// For a page that was opened from another, and goes back to it.
    void closed();

protected:
    Page(Settings& settings, const char* boardName, bool selectable);

    /// The action, on Esc, of a page that goes back to the one that it was opened from.
    ActionRow closeRow(const char* name);
    /// Tabs that Ctrl+Tab turns, wherever the focus is on the page.
    QTabWidget* newTabs(const char* name);
    /// Puts a scene on the board, in the player's notation.
    void display(Scene scene);
    /// Says so if a puzzle has unread rules, no solution or several, and otherwise clears the notice.
    void warnAbout(const Game& game);
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    Settings& settings() const { return settings_; }
    BoardWidget& board() const { return *board_; }
    /// These two stay put at the top and the bottom of the column. Only the cards between them scroll.
    QVBoxLayout& controls() const { return *controls_; }
    QVBoxLayout& foot() const { return *foot_; }
    QVBoxLayout& cards() const { return *cards_; }

private:
    Settings& settings_;
    BoardWidget* board_;
    Notice* notice_;
    QVBoxLayout* controls_;
    QVBoxLayout* cards_;
    QVBoxLayout* foot_;
    ActionTable* actions_;
};

} // namespace pasapas
