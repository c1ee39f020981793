#pragma once

#include "core/board/rules.h"
#include "core/logic/technique.h"
#include "ui/common/panel.h"

#include <map>

class QCheckBox;

namespace pasapas {

/// The ticks that choose which techniques the solver may use: the fillers, all the advanced ones, or any of them. The
/// shortest solve chooses its own.
class MethodBar final : public Panel {
    Q_OBJECT

public:
    MethodBar();

    /// Easiest first.
    std::vector<Technique> techniques() const;
    bool shortest() const;
    void tickFillers();
    /// At the end of its second line.
    void addControls(std::initializer_list<QWidget*> controls);
    /// Those and no others, without a word to anyone.
    void tickOnly(const std::vector<Technique>& techniques);
    /// The techniques for sums are offered, and used, only on a board that has some.
    void setRules(const Rules& rules);

signals:
    void changed();

private:
    void render() override;
    QCheckBox* newTick(Technique technique);
    QWidget* makeChooser();
    void ticked();

    std::map<Technique, QCheckBox*> ticks_;
    std::map<Grade, QLabel*> headings_;
    QWidget* techniqueRow_;
    QHBoxLayout* secondRow_ = nullptr;
    QCheckBox* shortest_;
    QCheckBox* sums_; ///< On a modern board it stands for all the techniques that use constraints.
    bool modern_ = false;
    QCheckBox* advanced_;
    QToolButton* choose_;
};

} // namespace pasapas
