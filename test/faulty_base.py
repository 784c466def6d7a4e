"""A real action server that misbehaves as it is told. As a program, it is a good one that can be killed."""

import threading
import time

import rclpy
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.executors import SingleThreadedExecutor

from dybbt_ros.action import GoTo


class FaultyBase:
    """`goals` is accept, reject or stall. `cancels` is accept, refuse or ignore."""

    def __init__(self):
        self.goals, self.cancels, self.stall_s = "accept", "accept", 1.0
        self.asked, self.live, self.history, self.cancelled_at = 0, [], [], []
        self._ending, self._restarting, self._closed = "", False, False
        self._thread = threading.Thread(target=self._serve)

    @property
    def places(self):
        return sorted(goal.request.x for goal in list(self.live))

    def end(self, how):
        """Every goal will succeed or abort."""
        self._ending = how
        while self._ending:
            time.sleep(0.01)

    def restart(self):
        self._restarting = True
        while self._restarting:
            time.sleep(0.01)

    def _serve(self):
        (context := rclpy.Context()).init()
        executor = SingleThreadedExecutor(context=context)
        while not self._closed:
            executor.add_node(node := rclpy.create_node("base", context=context))
            callbacks = {"goal_callback": self._admit, "cancel_callback": self._cancel}
            server = ActionServer(node, GoTo, "/go_to", self._conclude, handle_accepted_callback=self._go, **callbacks)
            self._restarting = False
            while not (self._closed or self._restarting):
                executor.spin_once(0.01)
                self._drive(executor)
            self.history += [("vanished", x) for x in self.places]
            self.live.clear()
            executor.remove_node(node)
            server.destroy()
            node.destroy_node()
        context.shutdown()

    def _drive(self, executor):
        ending = self._ending
        for goal in list(self.live):
            goal.how = ending or ("canceled" if goal.is_cancel_requested and self.cancels != "ignore" else "")
            if goal.how:
                goal.execute()
            while goal.how and goal in self.live:
                executor.spin_once(0.01)
        self._ending = "" if ending else self._ending

    def _admit(self, request):
        self.asked += 1
        time.sleep(self.stall_s * (self.goals == "stall"))
        self.history += [("rejected", request.x)] * (rejected := self.goals == "reject")
        return GoalResponse.REJECT if rejected else GoalResponse.ACCEPT

    def _go(self, goal):
        self.live.append(goal)

    def _cancel(self, goal):
        self.cancelled_at.append(time.monotonic())
        self.history += [("defied", goal.request.x)] * (self.cancels != "accept")
        return CancelResponse.REJECT if self.cancels == "refuse" else CancelResponse.ACCEPT

    def _conclude(self, goal):
        self.history.append((goal.how, goal.request.x))
        self.live.remove(goal)
        getattr(goal, goal.how)()
        return GoTo.Result(success=goal.how == "succeed")

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._closed = True
        self._thread.join()


if __name__ == "__main__":
    with FaultyBase():
        threading.Event().wait()
