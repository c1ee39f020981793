#pragma once

#include "ui/board/page.h"
#include "ui/board/puzzle_spec_box.h"
#include "ui/create/draft_editor.h"
#include "ui/create/drafting.h"

class QLineEdit;
class QTabWidget;

namespace pasapas {

class CheckTool;
class Corrections;
class PenCard;
class SetterTool;
class StepCard;
class Tool;

/// Setting a puzzle, or typing one in: the draft with its history, and the tools that study it.
class CreatePage final : public Page {
    Q_OBJECT

public:
    CreatePage(Settings& settings, const QString& draftFile);

    QString status() const override;
    Wording whyNoPuzzle() const override;
    Game shownGame() const override;
    Sheet shownSheet() const override
    {
        return {.puzzle = puzzle(),
                .entries = draft().sheet().entries,
                .title = draft().sheet().title,
                .author = draft().sheet().author};
    }
    bool take(const Sheet& sheet) override;
    /// Replaces what is on the board, which can be undone.
    void load(const Draft& loaded);
    /// Clears the board for a classic puzzle, which can be undone.
    void beginTyping();
    /// Loads what could be read of a puzzle, and says what was wrong with it.
    void mend(const ReadError& error);
    /// Loads what was read of a picture, and shows that under it, for the rest of its rules to be drawn.
    void trace(const Corrections& read);
    /// Tries again if the draft is unsaved. Returns whether it is now safe.
    bool saveDraft() { return drafting_.save(); }

signals:
    void playRequested();
    void watchRequested();
    void saveRequested(const QString& kind, const QString& suffix, const QString& text);

private:
    void render() override;
    const Draft& draft() const { return drafting_.draft(); }
    const Puzzle& puzzle() const { return draft().puzzle(); }
    void declareActions();
    void addTool(Tool* tool);
    void connectTool(Tool* tool);
    /// What stands in place of the tabs while rules are drawn.
    void makeSetting();

    /// Undoes or redoes. If that changes one cell, typing goes on from there.
    void retrace(bool forwards);
    Text instructions() const;
    QString afterwards() const;
    QString wayPastObstacle() const;
    void showBoard();

    Drafting drafting_;
    QImage traced_;
    int tracedSize_ = 0;
    DraftEditor* editor_;
    PuzzleSpecBox* variant_;
    PenCard* pen_;
    StepCard* obstacle_;
    QToolButton* putAway_;
    QTabWidget* tabs_;
    CheckTool* check_;
    std::vector<Tool*> tools_;
    QWidget* setting_ = nullptr;
    SetterTool* setter_ = nullptr;
    QLineEdit* title_ = nullptr;
    QLineEdit* author_ = nullptr;
    QToolButton* copyLink_ = nullptr;
    QToolButton* play_;
    QToolButton* watch_;
    Notice* unsaved_;
};

} // namespace pasapas
