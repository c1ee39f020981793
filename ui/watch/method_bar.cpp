#include "ui/watch/method_bar.h"

#include "core/explain/names.h"

#include <QCheckBox>

namespace pasapas {

MethodBar::MethodBar()
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    for (const Technique technique : {Technique::CrossHatch, Technique::BasicFiller, Technique::DeepFiller}) {
        auto* tick = new QCheckBox;
        tick->setObjectName(QString::fromStdString(std::string(keyOf(technique))));
        tick->setFocusPolicy(Qt::TabFocus);
        connect(tick, &QCheckBox::clicked, this, &MethodBar::changed);
        layout->addWidget(tick);
        ticks_.emplace_back(technique, tick);
    }
    layout->addStretch();
    tickFillers();
    retranslateUi();
}

std::vector<Technique> MethodBar::techniques() const
{
    std::vector<Technique> ticked;
    for (const auto& [technique, tick] : ticks_)
        if (tick->isChecked())
            ticked.push_back(technique);
    return ticked;
}

void MethodBar::tickFillers()
{
    for (const auto& [technique, tick] : ticks_)
        if (technique != Technique::CrossHatch)
            tick->setChecked(true);
    emit changed();
}

void MethodBar::retranslateUi()
{
    for (const auto& [technique, tick] : ticks_)
        tick->setText(Names::technique(technique));
}

} // namespace pasapas
