#pragma once

#include "ui/common/panel.h"
#include "ui/watch/watching.h"

#include <map>

namespace pasapas {

/// The ticks that choose how the solver works: with the fillers, all the advanced techniques or any of them; by the
/// shortest solve; or with the class choosing the guesses.
class MethodBar final : public Panel {
    Q_OBJECT

public:
    /// The other two end its second line.
    MethodBar(Watching& watching, QWidget* askFirst, QWidget* examples);

    void tickFillers();

private:
    using Change = std::function<void(Watching::Wishes&, bool on)>;

    void render() override;
    QCheckBox* newTick(const QString& name, const Change& change);
    QCheckBox* newTick(Technique technique);
    QWidget* makeChooser();

    Watching& watching_;
    std::map<Technique, QCheckBox*> ticks_;
    std::map<Grade, QLabel*> headings_;
    QWidget* techniqueRow_;
    QCheckBox* sums_;
    QCheckBox* advanced_;
    QToolButton* oneByOne_;
    QCheckBox* shortest_;
    QCheckBox* choose_;
};

} // namespace pasapas
