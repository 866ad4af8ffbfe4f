"""Stand-ins for TF Serving: the session loader that it uses, and its published REST API on loopback."""

import base64
import ctypes
import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import tensorflow as tf
from tensorflow.core.protobuf import meta_graph_pb2

from tf_yolo_reid.runtime.card import versions


class NativeSession:
    """A SavedModel loaded by `TF_LoadSessionFromSavedModel`, with no Python objects restored."""

    class Tensor(ctypes.Structure):
        _fields_ = (("operation", ctypes.c_void_p), ("index", ctypes.c_int))

    def __init__(self, folder):
        path = next(Path(tf.__file__).parent.glob("libtensorflow_cc.*"))
        self.library = ctypes.CDLL(str(path))
        self.status, self.graph, buffer = (self.c("TF_NewStatus"), self.c("TF_NewGraph"), self.c("TF_NewBuffer"))
        tags = (ctypes.c_char_p * 1)(b"serve")
        options = self.c("TF_NewSessionOptions")
        self.session = self.c(
            "TF_LoadSessionFromSavedModel", options, None, bytes(folder), tags, 1, self.graph, buffer, self.status
        )
        self.check()
        data, length = ctypes.cast(buffer, ctypes.POINTER(ctypes.c_size_t))[:2]
        self.signatures = meta_graph_pb2.MetaGraphDef.FromString(ctypes.string_at(data, length)).signature_def

    def c(self, name, *arguments):
        function = getattr(self.library, name)
        function.restype = ctypes.c_void_p
        return ctypes.c_void_p(function(*arguments))

    def check(self):
        assert self.library.TF_GetCode(self.status) == 0, ctypes.string_at(self.c("TF_Message", self.status))

    def end(self, specs):
        (spec,) = specs.values()
        name, index = spec.name.split(":")
        return ctypes.byref(self.Tensor(self.c("TF_GraphOperationByName", self.graph, name.encode()), int(index)))

    def embed(self, signature, value):
        given, answer = self.tensor(value), ctypes.c_void_p()
        ends = self.signatures[signature]
        feed, fetch = (
            (self.end(ends.inputs), ctypes.byref(given), 1),
            (self.end(ends.outputs), ctypes.byref(answer), 1),
        )
        self.c("TF_SessionRun", self.session, None, *feed, *fetch, None, 0, None, self.status)
        self.check()
        data = ctypes.string_at(self.c("TF_TensorData", answer), self.c("TF_TensorByteSize", answer).value)
        return np.frombuffer(data, np.float32).reshape(len(value), -1)

    def tensor(self, value):
        is_text = isinstance(value, list)
        kind, shape, size = (
            (tf.string, [len(value)], 24 * len(value)) if is_text else (tf.uint8, value.shape, value.size)
        )
        sides = (ctypes.c_int64 * len(shape))(*shape)
        tensor = self.c("TF_AllocateTensor", kind.as_datatype_enum, sides, len(shape), ctypes.c_size_t(size))
        data = self.c("TF_TensorData", tensor)
        ctypes.memmove(data, bytes(size) if is_text else value.tobytes(), size)
        for number, text in enumerate(value if is_text else ()):
            self.c("TF_StringCopy", ctypes.c_void_p(data.value + 24 * number), text, ctypes.c_size_t(len(text)))
        return tensor


class RestServer(ThreadingHTTPServer):
    """Serves every version under `folder`. `troubles` are the next answers: a status, or seconds to hang."""

    daemon_threads = True

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}/v1/models/{folder.name}"
        self.loaded, self.troubles, self.batches = {}, [], []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def predict(self, folder, request):
        if folder not in self.loaded:
            self.loaded[folder] = tf.saved_model.load(str(folder))
        signature = self.loaded[folder].signatures[request.get("signature_name", "serving_default")]
        ((name, spec),) = signature.structured_input_signature[1].items()
        key, answer_key = ("instances", "predictions") if "instances" in request else ("inputs", "outputs")
        given = request[key][name] if isinstance(request[key], dict) else request[key]
        self.batches.append(len(given))
        (output,) = signature(**{name: tf.constant(given, spec.dtype)}).values()
        return {answer_key: output.numpy().tolist()}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.server.troubles:
            trouble = self.server.troubles.pop()
            return time.sleep(trouble) if isinstance(trouble, float) else self.answer(trouble, {"error": "busy"})
        name, version = re.fullmatch(r"/v1/models/([^/:]+)(?:/versions/(\d+))?(?::predict)?", self.path).groups()
        found = [path for path in versions(self.server.folder.with_name(name)) if version in (None, path.name)]
        if not found:
            return self.answer(404, {"error": f"Servable not found for request: {name} {version}"})
        if self.command == "GET":
            return self.answer(
                200, {"model_version_status": [{"version": p.name, "state": "AVAILABLE"} for p in found]}
            )
        request = json.loads(body, object_hook=lambda v: base64.b64decode(v["b64"], validate=True) if "b64" in v else v)
        return self.answer(200, self.server.predict(found[-1], request))

    do_POST = do_GET

    def answer(self, status, content):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(content, default=bytes.decode).encode())

    def log_message(self, *_):
        pass
