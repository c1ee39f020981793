#include "core/search/classic/kernel.h"

void pasapas::classic::searchAvx512(const Task& task)
{
    const Kernel kernel(task);
}
