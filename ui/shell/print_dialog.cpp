#include "ui/shell/print_dialog.h"

#include "ui/common/busy_bar.h"
#include "ui/common/notice.h"
#include "ui/print/page_painter.h"
#include "ui/shell/printing.h"

#include <QDialogButtonBox>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScopedValueRollback>

namespace pasapas {
namespace {

std::shared_ptr<QPrinter> printerFor(QPageSize::PageSizeId paper)
{
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(paper));
    printer->setDocName(QStringLiteral("Pas a Pas"));
    return printer;
}

} // namespace

PrintDialog::PrintDialog(QWidget* window, PrintSubject subject, Exporter& exporter)
    : QDialog(window),
      exporter_(exporter),
      choices_(new PrintChoices(std::move(subject))),
      notice_(new Notice("printNotice"))
{
    setWindowTitle(tr("Print"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const char* name, const QString& text, void (PrintDialog::*action)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(QLatin1String(name));
        connect(button, &QPushButton::clicked, this, action);
        connect(&job_, &Job::runningChanged, button, &QWidget::setDisabled);
    };
    add("preview", tr("Preview"), &PrintDialog::preview);
    add("savePdf", tr("Save as PDF…"), &PrintDialog::savePdf);
    add("printNow", tr("Print…"), &PrintDialog::print);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(choices_);
    layout->addWidget(notice_);
    layout->addWidget(new BusyBar(job_, [this] {
        return *made_ == 0 ? tr("Making the pages…") : tr("Making the pages: %Ln puzzle(s) so far…", nullptr, *made_);
    }));
    layout->addWidget(buttons);
}

void PrintDialog::done(int result)
{
    // Closing deletes it, and the call that opened the other dialog has yet to return.
    if (asking_)
        return;
    job_.cancel();
    QDialog::done(result);
}

std::function<Printout(const std::stop_token&)> PrintDialog::recipe()
{
    made_ = std::make_shared<std::atomic<int>>(0);
    return [make = choices_->recipe(), made = made_](const std::stop_token& stop) { return make(stop, *made); };
}

void PrintDialog::preview()
{
    job_.start(recipe(), [this](const Printout& printout) {
        const QScopedValueRollback asking(asking_, true);
        const auto printer = printerFor(choices_->paper());
        bool taken = true;
        QPrintPreviewDialog preview(printer.get(), this);
        connect(&preview, &QPrintPreviewDialog::paintRequested, this,
                [&](QPrinter* device) { taken = printAsAsked(*device, printout); });
        preview.resize(parentWidget()->size());
        preview.exec();
        if (!taken)
            reportNotPrinted();
    });
}

void PrintDialog::savePdf()
{
    const QScopedValueRollback asking(asking_, true);
    const QString path = exporter_.askFileToWrite(QStringLiteral("PDF"), QStringLiteral("pdf"));
    if (path.isEmpty())
        return;
    job_.start([make = recipe(),
                size = choices_->paper()](const std::stop_token& stop) { return pdfOf(make(stop), size, stop); },
               [this, path](const QByteArray& pdf) {
                   const Exporter::Result result = Exporter::write(path, pdf);
                   if (result.problem) {
                       notice_->report(result.problem);
                       return;
                   }
                   emit written(result);
                   accept();
               });
}

void PrintDialog::print()
{
    const QScopedValueRollback asking(asking_, true);
    const auto printer = printerFor(choices_->paper());
    QPrintDialog dialog(printer.get(), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    job_.start(
        [make = recipe(), printer](const std::stop_token& stop) {
            const Printout printout = make(stop);
            return !stop.stop_requested() && printAsAsked(*printer, printout, stop);
        },
        [this](bool printed) {
            if (printed)
                accept();
            else
                reportNotPrinted();
        });
}

void PrintDialog::reportNotPrinted()
{
    notice_->tell(Notice::Tone::Problem, [] {
        return tr("Nothing was printed: the printer did not take the pages, or there are none in that range.");
    });
}

} // namespace pasapas
