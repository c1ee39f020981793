#pragma once

#include "ui/card/step_card.h"
#include "ui/common/actions.h"
#include "ui/common/panel.h"
#include "ui/tools/tools.h"

class QCheckBox;

namespace pasapas {

/// The card beside the board when no hint is showing: how the tool in hand works, or the finish.
class GuideCard : public StepCard {
    Q_OBJECT

public:
    /// `actions` are the page's.
    GuideCard(const ActionTable& actions, QAction* newGame);

    void describe(const Session& session, const Settings& settings, const Tools& tools, const Scene& scene);

signals:
    void practiceRequested(pasapas::Technique technique);

private:
    static QString told(Aid aid);
    void listHinted(const std::set<Technique>& techniques);
    static Explanation finish(const Session& session);

    QCheckBox* digitFirst_;
    QCheckBox* automatic_;
    QCheckBox* corners_;
    QToolButton* fillNotes_;
    QToolButton* filter_;
    QToolButton* watch_;
    QToolButton* resume_;
    QToolButton* newGame_;
    QToolButton* review_;
    QToolButton* judge_;
    QToolButton* bookmark_;
    QToolButton* toBookmark_;
    QListWidget* hinted_;
};

} // namespace pasapas
