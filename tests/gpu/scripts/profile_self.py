"""Profile a copy and a kernel of a known length, and end with records unflushed."""

import json

import torch
from cuda_ctypes import cupti

records, calls = [], []


def requested(buffer, size, max_records):
    buffer[0] = bytearray(1 << 16)


def completed(context, stream_id, buffer, size, valid_size):
    record = None
    while record := cupti.cuptiActivityGetNextRecord(buffer, valid_size, record):
        records.append(record)


def called(userdata, domain, cbid, data):
    if data.callbackSite == cupti.CUPTI_API_ENTER:
        calls.append((cbid.name, data.functionName))


subscriber = cupti.cuptiSubscribe(called, None)
cupti.cuptiEnableDomain(1, subscriber, cupti.CUPTI_CB_DOMAIN_RUNTIME_API)
cupti.cuptiActivitySetAttribute(cupti.CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_POOL_LIMIT, 123)
cupti.cuptiActivityRegisterCallbacks(requested, completed)
for kind in ("CONCURRENT_KERNEL", "MEMCPY", "DEVICE"):
    cupti.cuptiActivityEnable(getattr(cupti, f"CUPTI_ACTIVITY_KIND_{kind}"))

torch.zeros(12345, dtype=torch.uint8).cuda()
torch.cuda._sleep(1)
start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
start.record()
torch.cuda._sleep(100_000_000)
end.record()
torch.cuda.synchronize()
cupti.cuptiActivityFlushAll(cupti.CUPTI_ACTIVITY_FLAG_FLUSH_FORCED)


def of_kind(name):
    return [each for each in records if each.kind.name.endswith(name)]


kernel = of_kind("KERNEL")[-1]
report = {
    "kernel": kernel.name,
    "milliseconds": [(kernel.end - kernel.start) / 1e6, start.elapsed_time(end)],
    "copied": [each.bytes for each in of_kind("MEMCPY")],
    "devices": [of_kind("DEVICE")[0].name, torch.cuda.get_device_name()],
    "calls": calls,
    "limit": cupti.cuptiActivityGetAttribute(cupti.CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_POOL_LIMIT),
}
print(json.dumps(report))
torch.cuda._sleep(1)
