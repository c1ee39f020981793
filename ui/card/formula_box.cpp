#include "ui/card/formula_box.h"

#include "core/explain/composer.h"
#include "ui/card/rich_label.h"
#include "ui/common/lengths.h"
#include "ui/common/scale.h"

#include <QClipboard>
#include <QGuiApplication>

namespace pasapas {

FormulaBox::FormulaBox()
    : open_(newButton("showFormula")),
      copy_(newButton("copyFormula")),
      formula_(newLabel("formula")),
      key_(new RichLabel("formulaKey"))
{
    open_->setCheckable(true);
    formula_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    formula_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(newRow({open_, copy_, nullptr}));
    layout->addWidget(formula_);
    layout->addWidget(key_);
    scaleLayout(layout, currentScale());
    connect(open_, &QToolButton::toggled, this, [this] {
        render();
        emit resized();
    });
    connect(copy_, &QToolButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(formula_->text());
        copy_->setText(tr("Copied"));
    });
    render();
}

void FormulaBox::display(const QString& formula)
{
    formula_->setText(formula);
    setVisible(!formula.isEmpty());
    render();
}

void FormulaBox::setOpen(bool open)
{
    open_->setChecked(open);
}

void FormulaBox::render()
{
    open_->setText(tr("Eureka notation"));
    copy_->setText(tr("Copy"));
    key_->display({Composer(*Rules::classic(), {})
                       .sentence(tr("= is a [true|strong link], drawn solid: its ends are not both false. - is a "
                                    "[false|weak link], drawn dashed: they are not both true."))},
                  1);
    for (QWidget* part : std::initializer_list<QWidget*>{copy_, formula_, key_})
        part->setVisible(open_->isChecked());
}

} // namespace pasapas
