#include "ui/shell/aim_box.h"

#include "core/explain/names.h"
#include "ui/common/panel.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace pasapas {
namespace {

QDoubleSpinBox* newRatingBox(const char* name, const QString& label, double value)
{
    auto* box = new QDoubleSpinBox;
    box->setObjectName(QLatin1String(name));
    box->setAccessibleName(label);
    box->setDecimals(1);
    box->setSingleStep(0.1);
    box->setRange(1.2, 9.2);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

AimBox::AimBox(Technique justBeyond)
    : justBeyond_(justBeyond),
      aim_(newList("aim")),
      technique_(newList("aimTechnique")),
      range_(new QWidget),
      least_(newRatingBox("leastRating", tr("Lowest rating"), 3)),
      most_(newRatingBox("mostRating", tr("Highest rating"), 4.5))
{
    QLabel* label = newMutedLabel("aimLabel", false);
    label->setText(tr("Aim for:"));
    // The grade that has the keys is about to be disabled, and would hand them to a button that Enter then presses.
    aim_->setFocusPolicy(Qt::StrongFocus);
    aim_->setAccessibleName(label->text());
    //: %1 is a technique.
    aim_->addItems({tr("The grade above"), tr("Just beyond what I know: %1").arg(Names::technique(justBeyond)),
                    tr("A technique"), tr("A range of ratings")});
    technique_->setAccessibleName(tr("A technique"));
    for (const Technique technique : allTechniques())
        if (!usesConstraints(technique))
            technique_->addItem(Names::technique(technique), static_cast<int>(technique));
    technique_->setCurrentText(Names::technique(justBeyond));
    QLabel* dash = newMutedLabel("ratingDash", false);
    dash->setText(QStringLiteral("–"));
    range_->setLayout(newRow({least_, dash, most_}));
    range_->layout()->setContentsMargins({});
    setLayout(newRow({label, aim_, technique_, range_, nullptr}));
    layout()->setContentsMargins({});
    connect(aim_, &QComboBox::currentIndexChanged, this, &AimBox::refresh);
    connect(least_, &QDoubleSpinBox::valueChanged, this,
            [this](double least) { most_->setValue(std::max(least, most_->value())); });
    connect(most_, &QDoubleSpinBox::valueChanged, this,
            [this](double most) { least_->setValue(std::min(most, least_->value())); });
    refresh();
}

void AimBox::refresh()
{
    technique_->setVisible(aim_->currentIndex() == ByTechnique);
    range_->setVisible(aim_->currentIndex() == ByRating);
    emit chosen();
}

std::optional<PuzzleSpec> AimBox::spec() const
{
    switch (aim_->currentIndex()) {
    case JustBeyond: return PuzzleSpec{.technique = justBeyond_};
    case ByTechnique: return PuzzleSpec{.technique = static_cast<Technique>(technique_->currentData().toInt())};
    case ByRating: return PuzzleSpec{.ratings = std::pair(qRound(least_->value() * 10), qRound(most_->value() * 10))};
    default: return std::nullopt;
    }
}

} // namespace pasapas
