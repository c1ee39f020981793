#include "ui/card/step_card.h"

#include "ui/card/rich_label.h"
#include "ui/card/set_picture.h"
#include "ui/common/panel.h"
#include "ui/common/theme.h"

#include <QResizeEvent>
#include <QScrollArea>

namespace pasapas {

class SnugScrollArea : public QScrollArea {
public:
    SnugScrollArea()
    {
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return {0, widget()->heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 2}; }

    /// Lets the picture shrink before anything scrolls, which a resizable scroll area does not.
    void fit()
    {
        const int room = viewport()->width();
        widget()->layout()->activate();
        widget()->resize(room, std::max(viewport()->height(), widget()->layout()->minimumHeightForWidth(room)));
        updateGeometry();
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QScrollArea::resizeEvent(event);
        fit();
    }
};

StepCard::StepCard(const char* name)
    : title_(newTitle("title")),
      remark_(newMutedLabel("remark", false)),
      text_(new RichLabel("text")),
      picture_(new SetPicture),
      scroll_(new SnugScrollArea),
      footer_(new QVBoxLayout)
{
    setObjectName(QLatin1String(name));
    auto* body = new QWidget;
    body->setObjectName(QStringLiteral("page"));
    auto* bodyLayout = new QVBoxLayout(body);
    bodyLayout->setSizeConstraint(QLayout::SetNoConstraint);
    bodyLayout->setContentsMargins({});
    bodyLayout->setSpacing(8);
    bodyLayout->addWidget(text_);
    bodyLayout->addWidget(picture_);
    bodyLayout->addStretch();
    scroll_->setWidget(body);

    remark_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    remark_->setWordWrap(true);
    QFont small = remark_->font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    remark_->setFont(small);
    QHBoxLayout* heading = newRow({title_, remark_});
    heading->setStretch(1, 1);
    QVBoxLayout* layout = makeCard(this);
    layout->setSpacing(8);
    layout->addLayout(heading);
    layout->addWidget(scroll_, 1);
    layout->addLayout(footer_);

    connect(text_, &RichLabel::pointed, this, &StepCard::pointed);
    connect(text_, &RichLabel::stepChosen, this, &StepCard::stepChosen);
    connect(picture_, &SetPicture::pointed, this, &StepCard::pointed);
    connect(picture_, &SetPicture::stepChosen, this, &StepCard::stepChosen);
}

void StepCard::display(const Explanation& told, const Rules& rules, std::vector<Text> earlier)
{
    title_->setText(told.title);
    QPalette colours = title_->palette();
    colours.setColor(QPalette::WindowText, Theme::current().inkOf(told.titleRole));
    title_->setPalette(colours);
    remark_->setText(told.remark);
    earlier.push_back(told.text);
    text_->display(earlier);
    picture_->display(told.picture, rules.digits().size());
    scroll_->fit();
}

} // namespace pasapas
