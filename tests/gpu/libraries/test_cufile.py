"""cuFile between a file and the GPU. Without GPUDirect Storage it works in compatibility mode."""

import ctypes
import os

import cuda_ctypes
import numpy as np
import pytest
from cuda_ctypes import cufile
from cuda_ctypes import driver as cu

from tests.gpu.helpers import PATIENCE

DATA = np.random.default_rng(0).integers(0, 256, 1 << 16, np.uint8)
SIZE = DATA.nbytes


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where the library writes its log
    return tmp_path / "data"


@pytest.fixture
def file(path):
    cufile.cuFileDriverOpen()
    fd = os.open(path, os.O_CREAT | os.O_RDWR)
    described = cufile.CUfileDescr_t(type=cufile.CU_FILE_HANDLE_TYPE_OPAQUE_FD, handle={"fd": fd})
    try:
        file = cufile.cuFileHandleRegister(described)
    except cuda_ctypes.CudaError as error:
        if error.status != cufile.CU_FILE_HANDLE_NOT_REGISTERED:
            raise
        pytest.xfail("cuFile takes no file from a disk that udev does not describe")
    else:
        yield file
        cufile.cuFileHandleDeregister(file)
    finally:
        os.close(fd)
        cufile.cuFileDriverClose()


def downloaded(pointer):
    copy = np.empty_like(DATA)
    cu.cuMemcpyDtoH(copy, pointer, SIZE)
    return copy.tobytes()


def test_a_write_and_a_read(file, path, upload):
    source, target = upload(DATA), upload(np.zeros_like(DATA))
    cufile.cuFileBufRegister(source, SIZE, 0)
    assert cufile.cuFileWrite(file, source, SIZE, 0, 0) == SIZE
    cufile.cuFileBufDeregister(source)
    assert path.read_bytes() == DATA.tobytes()
    assert cufile.cuFileRead(file, target, SIZE - 4096, 0, 4096) == SIZE - 4096
    assert downloaded(target) == bytes(4096) + DATA[:-4096].tobytes()
    with pytest.raises(ValueError, match="holds 4096 bytes, and the call needs 4097"):
        cufile.cuFileRead(file, bytearray(4096), 4096, 0, 1)


def test_a_read_on_a_stream(file, path, upload, stream):
    path.write_bytes(DATA.tobytes())
    target, read = upload(np.zeros_like(DATA)), ctypes.c_ssize_t()
    cells = ctypes.c_size_t(SIZE), ctypes.c_long(0), ctypes.c_long(0)
    cufile.cuFileReadAsync(file, target, *cells, read, stream)
    cu.cuStreamSynchronize(stream)
    assert (read.value, downloaded(target)) == (SIZE, DATA.tobytes())


def test_a_batch(file, path, upload):
    path.write_bytes(DATA.tobytes())
    target, batch = upload(np.zeros_like(DATA)), cufile.cuFileBatchIOSetUp(1)
    read = cufile.CUfileIOParams_t(mode=cufile.CUFILE_BATCH, fh=file, opcode=cufile.CUFILE_READ)
    read.u.batch.devPtr_base, read.u.batch.size = target, SIZE
    cufile.cuFileBatchIOSubmit(batch, 1, [read], 0)
    _, (event,) = cufile.cuFileBatchIOGetStatus(batch, 1, 1, (PATIENCE, 0))
    cufile.cuFileBatchIODestroy(batch)
    assert (event.status, event.ret) == (cufile.CUFILE_COMPLETE, SIZE)
    assert downloaded(target) == DATA.tobytes()


def test_a_buffer_is_registered_once(path, upload):
    pointer = upload(DATA)
    cufile.cuFileDriverOpen()
    cufile.cuFileBufRegister(pointer, SIZE, 0)
    cufile.cuFileBufDeregister(pointer)
    with pytest.raises(cuda_ctypes.CudaError, match="cuFileBufDeregister failed with CU_FILE_"):
        cufile.cuFileBufDeregister(pointer)
    cufile.cuFileDriverClose()
