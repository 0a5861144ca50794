package process

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/shirou/gopsutil/v4/process"
)

// ReadStartTime returns a text that tells a process from an earlier one with its PID, or "" if it cannot be read.
func ReadStartTime(pid int) string {
	// In a container, CreateTime is derived from the uptime and can differ between two calls.
	if stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)); err == nil {
		const startTimeIndex = 19 // Counted from the field after the command's name.
		_, rest, _ := strings.CutLast(string(stat), ")")
		if fields := strings.Fields(rest); len(fields) > startTimeIndex {
			return fields[startTimeIndex]
		}
	}
	createTime, err := (&process.Process{Pid: int32(pid)}).CreateTime()
	if err != nil {
		return ""
	}
	return strconv.FormatInt(createTime, 10)
}
