#include "ui/board/palette_box.h"

#include "ui/board/digit_pad.h"
#include "ui/common/lengths.h"
#include "ui/common/scale.h"

namespace pasapas {

PaletteBox::PaletteBox(DigitPad* digits, std::vector<Row> tools, Row commands)
    : digits_(digits), tools_(std::move(tools)), commands_(std::move(commands))
{
    layOut();
}

void PaletteBox::setFlat(bool flat)
{
    if (std::exchange(flat_, flat) != flat)
        layOut();
}

void PaletteBox::layOut()
{
    delete layout();
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(flat_ ? 5 : 10);
    digits_->setFlat(flat_);
    if (flat_) {
        Row all;
        for (const Row& row : tools_)
            std::ranges::copy(row, std::back_inserter(all));
        std::ranges::copy(commands_, std::back_inserter(all));
        std::erase(all, nullptr);
        QHBoxLayout* flow = newRow(all);
        flow->setSpacing(4);
        whole->addWidget(digits_);
        whole->addLayout(flow);
    } else {
        auto* rows = new QVBoxLayout;
        rows->setSpacing(0);
        for (const Row& row : tools_)
            rows->addLayout(newRow(row), 1);
        auto* block = new QHBoxLayout;
        block->setSpacing(14);
        block->addWidget(digits_);
        block->addLayout(rows, 1);
        whole->addLayout(block);
        if (!commands_.empty())
            whole->addLayout(newRow(commands_));
    }
    scaleLayout(whole, currentScale());
}

} // namespace pasapas
