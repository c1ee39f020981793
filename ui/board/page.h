#pragma once

#include "core/explain/explanation.h"
#include "core/search/solver.h"
#include "ui/board/board_widget.h"
#include "ui/common/notice.h"
#include "ui/common/settings.h"

#include <QActionGroup>

class QTabWidget;

namespace pasapas {

/// A page of the window: a square board with its controls below, and a column of cards beside it.
class Page : public Panel {
    Q_OBJECT

public:
    /// For the window's header.
    virtual QString status() const = 0;
    const Scene& scene() const { return board_->scene(); }
    /// An action that works only while this page is showing.
    QAction* newPageAction(const char* name, const QList<QKeySequence>& keys = {});
    Notice& notice() const { return *notice_; }
    /// Places another message next to the notice.
    void addMessage(QWidget* message) { beside_->insertWidget(beside_->indexOf(notice_), message); }

signals:
    void statusChanged();
    void lessonRequested(pasapas::Topic topic);
    void practiceRequested(pasapas::Technique technique);
    /// For a page that was opened from another, and goes back to it.
    void closed();

protected:
    Page(Settings& settings, const char* boardName, bool selectable);

    /// Tabs that Ctrl+Tab turns, wherever the focus is on the page.
    QTabWidget* newTabs(const char* name);
    /// Puts a scene on the board, in the player's notation.
    void display(Scene scene);
    /// Says so if a puzzle has no solution or several, and otherwise clears the notice.
    void warnAbout(const Solutions& solutions);
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    Settings& settings() const { return settings_; }
    BoardWidget& board() const { return *board_; }
    QVBoxLayout& below() const { return *below_; }
    QVBoxLayout& beside() const { return *beside_; }

private:
    Settings& settings_;
    BoardWidget* board_;
    Notice* notice_;
    QVBoxLayout* below_;
    QVBoxLayout* beside_;
    QActionGroup* actions_;
};

} // namespace pasapas
