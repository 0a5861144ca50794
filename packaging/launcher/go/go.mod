module holdfast-launcher

go 1.27.0
