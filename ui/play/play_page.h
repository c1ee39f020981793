#pragma once

#include "ui/board/page.h"
#include "ui/play/guide_card.h"
#include "ui/play/hint_panel.h"

#include <QTimer>

namespace pasapas {

class PlayPage final : public Page {
    Q_OBJECT

public:
    struct Actions {
        QAction* hint;
        QAction* thisCell;
        QAction* whyNot;
        QAction* everything;
        QAction* checkCell;
        QAction* checkAll;
        QAction* undo;
        QAction* redo;
        QAction* fillNotes;
        QAction* clearNotes;
        QAction* restart;
        QAction* pause;
        QAction* watch;
        QAction* findTypo;
        QAction* colour;
        QAction* clearColours;
        QAction* pairs;
        QAction* bookmark;
        QAction* toBookmark;
        QAction* replay;
    };

    PlayPage(Session& session, Settings& settings, QAction* newGame);

    const Actions& pageActions() const { return actions_; }
    QString status() const override;

private:
    void retranslateUi() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    void connectActions();
    void gameStarted();
    void checkSolutions();
    void studyCancelled();
    void gameChanged();
    void refresh();
    void refreshClock();
    Scene gameScene() const;
    void setPaused(bool paused);
    void askAboutCell();
    void checkCell();
    void checkAll();

    Session& session_;
    Actions actions_;
    QToolButton* more_;
    QToolButton* typo_;
    Palette* palette_;
    HintPanel* hints_;
    GuideCard* guide_;
    Notice* verdict_;
    QTimer tick_;
    bool showing_ = false;
    bool paused_ = false;
    std::vector<Candidate> foundWrong_; ///< By a check, and marked for as long as they stay.
};

} // namespace pasapas
